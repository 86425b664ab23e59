#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace thc {

// A variable's value, or nothing if it is unset or empty.
std::optional<std::string_view> environment_text(const char* name);

// A setting in the form in which it is compared: lower case, with no spaces around it.
std::string normalised_setting(std::string_view setting);

// The following read normalised values, and fail as an invalid argument on one that they cannot.
// A value that is only spaces counts as unset.
std::optional<std::string> environment_word(const char* name);

// Takes 1, true, on or yes, and 0, false, off or no.
bool environment_flag(const char* name, bool otherwise);

// Takes a size such as 4096, 1.5G, 4 GB or 4GiB, in powers of 1024, or a percentage of `whole`.
std::optional<std::size_t> environment_bytes(const char* name, std::size_t whole);

}  // namespace thc
