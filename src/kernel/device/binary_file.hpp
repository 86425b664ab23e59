#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

// Compiled kernels on disk, under XDG_CACHE_HOME. Losing one only costs time, so nothing here
// reports an error.
namespace thc::kernel {

// 128 bits, in hexadecimal.
std::string digest_of(std::string_view content);

// The folder, made if need be. Empty if it cannot be.
std::filesystem::path make_cache_folder();

// Nothing if it is absent or damaged. `key` is a digest.
std::optional<std::string> read_binary(const std::string& key);
void write_binary(const std::string& key, std::string_view binary);

}  // namespace thc::kernel
