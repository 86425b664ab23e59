#pragma once

#include <string>
#include <vector>

#include "formats/header.hpp"
#include "formats/zip.hpp"

// NumPy's archives: a zip with an .npy file for each array.
namespace thc::formats::npz {

Header read(const Source& archive, const std::vector<zip::Member>& members);

// Checks the entries, and returns the .npy header of each as its prefix.
Framing write(const Header& header);
std::string member_name(const Entry& entry);

}  // namespace thc::formats::npz
