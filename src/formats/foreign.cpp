#include "formats/foreign.hpp"

#include <algorithm>
#include <array>

namespace thc::formats {
namespace {

using namespace std::string_view_literals;

struct Signature {
  std::string_view prefix;
  const char* kind;
};

constexpr const char* pickle =
    "a Python pickle, and no PyTorch checkpoint: save its arrays with numpy.savez or torch.save";
constexpr const char* reencoded =
    "an .npy file that was damaged by being saved as text: copy it again, as binary";

constexpr std::array binary_signatures{
    Signature{"\x1f\x8b", "compressed with gzip: unpack it first"},
    Signature{"\x28\xb5\x2f\xfd", "compressed with zstd: unpack it first"},
    Signature{"\xfd\x37zXZ", "compressed with xz: unpack it first"},
    Signature{"BZh", "compressed with bzip2: unpack it first"},
    Signature{"\x80\x02", pickle},
    Signature{"\x80\x03", pickle},
    Signature{"\x80\x04", pickle},
    Signature{"\x80\x05", pickle},
    Signature{"\x89HDF", "an HDF5 file: save its arrays as safetensors or .npy"},
    Signature{"GGUF", "a GGUF model, which libthc does not read"},
    Signature{"\xc2\x93NUMPY", reencoded},
    Signature{"\xe2\x80\x9cNUMPY", reencoded},
    Signature{"\xef\xbf\xbdNUMPY", reencoded},
    Signature{"\0\0\0\0\0\0\0\0\0"sv, "zeros at its start, as an unfinished download is"},
};

constexpr std::array text_signatures{
    Signature{"version https://git-lfs",
              "a Git LFS pointer, not the data: fetch that with `git lfs pull`"},
    Signature{"<", "an HTML or XML page, such as a failed download leaves"},
};

template <class Signatures>
const char* match(const Signatures& signatures, std::string_view start) {
  for (const Signature& signature : signatures) {
    if (start.starts_with(signature.prefix)) return signature.kind;
  }
  return nullptr;
}

bool is_text(std::string_view start) {
  return std::all_of(start.begin(), start.end(), [](unsigned char byte) {
    return byte >= ' ' || byte == '\n' || byte == '\r' || byte == '\t';
  });
}

}  // namespace

const char* foreign_kind(std::string_view start) {
  constexpr std::size_t tar_magic_at = 257;
  if (start.size() > tar_magic_at && start.substr(tar_magic_at).starts_with("ustar")) {
    return "a tar archive: unpack it first, or save it again if it is a checkpoint of PyTorch 0.1";
  }
  if (const char* kind = match(binary_signatures, start)) return kind;
  if ((start.starts_with("3\n1\n") || start.starts_with("4\n1\n")) &&
      start.find("\ntorch.") != std::string_view::npos) {
    return "a Torch7 file in ASCII mode: save it again in binary mode";
  }
  if (!is_text(start)) return nullptr;
  // Past a byte order mark and blank lines.
  start.remove_prefix(std::min(start.find_first_not_of("\xef\xbb\xbf \t\r\n"), start.size()));
  if (const char* kind = match(text_signatures, start)) return kind;
  return start.size() > 8 ? "text, not tensors" : nullptr;
}

}  // namespace thc::formats
