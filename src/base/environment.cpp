#include "base/environment.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <cstdlib>

#include "base/error.hpp"

namespace thc {
namespace {

// The bytes that 1 stands for before `suffix`, which is empty or such as "b", "g", "gb" or "gib".
std::optional<long double> unit_of(std::string_view suffix) {
  if (suffix.empty() || suffix == "b") return 1;
  const std::size_t power = std::string_view("kmgtp").find(suffix.front());
  suffix.remove_prefix(1);
  if (power == std::string_view::npos) return std::nullopt;
  if (!suffix.empty() && suffix != "b" && suffix != "i" && suffix != "ib") return std::nullopt;
  return std::ldexp(1.0L, 10 * static_cast<int>(power + 1));
}

}  // namespace

std::optional<std::string_view> environment_text(const char* name) {
  const char* value = std::getenv(name);
  if (value == nullptr || *value == '\0') return std::nullopt;
  return value;
}

std::string normalised_setting(std::string_view setting) {
  constexpr std::string_view spaces = " \t\r\n";
  setting.remove_prefix(std::min(setting.find_first_not_of(spaces), setting.size()));
  std::string word(setting.substr(0, setting.find_last_not_of(spaces) + 1));
  for (char& letter : word) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  return word;
}

std::optional<std::string> environment_word(const char* name) {
  std::string word = normalised_setting(environment_text(name).value_or(""));
  if (word.empty()) return std::nullopt;
  return word;
}

bool environment_flag(const char* name, bool otherwise) {
  const auto word = environment_word(name);
  if (!word) return otherwise;
  constexpr std::array pairs{"0", "1", "false", "true", "off", "on", "no", "yes"};
  const auto* found = std::find(pairs.begin(), pairs.end(), *word);
  if (found == pairs.end()) {
    fail(ErrorCode::invalid_argument, "{} is \"{}\"; it must be 0 or 1, true or false, on or off",
         name, *word);
  }
  return (found - pairs.begin()) % 2 == 1;
}

std::optional<std::size_t> environment_bytes(const char* name, std::size_t whole) {
  const auto word = environment_word(name);
  if (!word) return std::nullopt;
  const char* end = word->data() + word->size();
  long double amount = 0;
  const auto [rest, problem] = std::from_chars(word->data(), end, amount);
  const std::string suffix = normalised_setting({rest, end});
  const auto unit = suffix == "%" ? static_cast<long double>(whole) / 100 : unit_of(suffix);
  // A bare fraction such as 0.5 is more likely meant as a share than as bytes.
  const bool fits = unit && amount >= 0 && amount * *unit < 0x1p64L &&
                    (*unit != 1 || amount == std::floor(amount));
  if (problem != std::errc{} || !fits) {
    fail(ErrorCode::invalid_argument,
         "{} is \"{}\"; it must be a size below 2^64 bytes, such as 4096, 512M, 1.5G or 50%", name,
         environment_text(name).value_or(""));
  }
  return static_cast<std::size_t>(amount * *unit);
}

}  // namespace thc
