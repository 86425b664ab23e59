#include "base/recent.hpp"

#include <string>
#include <string_view>

#include "support/catch.hpp"

namespace thc {

TEST_CASE("Recent evicts the value that was used least lately", "[base][recent]") {
  Recent<std::string, char> recent(2);
  std::string made;
  for (const char letter : std::string_view("abacabc")) {
    const auto make = [&] { return std::make_shared<char>((made += letter).back()); };
    CHECK(*recent.get(std::string_view(&letter, 1), make) == letter);
  }
  CHECK(made == "abcbc");
}

TEST_CASE("An evicted value lasts while it is held, and may then use the cache", "[base][recent]") {
  Recent<int, int> recent(1);
  int destroyed = 0;
  const auto plain = [] { return std::make_shared<int>(0); };
  const auto watched = [&] {
    return std::shared_ptr<int>(new int(7), [&](const int* value) {
      delete value;
      destroyed += 1 + *recent.get(0, plain);
    });
  };
  auto held = recent.get(1, watched);
  recent.get(2, watched);
  CHECK((*held == 7 && destroyed == 0));
  recent.get(0, plain);
  CHECK(destroyed == 1);
  held.reset();
  CHECK(destroyed == 2);
}

}  // namespace thc
