#include "formats/save.hpp"

#include <fcntl.h>

#include "base/arithmetic.hpp"
#include "formats/npy.hpp"
#include "formats/replacement.hpp"
#include "formats/safetensors.hpp"
#include "memory/streams/long_work.hpp"
#include "storage/checked_conversion.hpp"
#include "transfer/staging.hpp"

namespace thc::formats {
namespace {

constexpr std::size_t least_worth_an_early_write = 256 * KiB;

Entry entry_for(const NamedTensor& named, const Options& options) {
  Entry entry;
  entry.name = named.name;
  entry.type = options.result_for(named.tensor.storage->type);
  entry.shape = named.tensor.shape;
  entry.bytes = static_cast<std::size_t>(named.tensor.range.count) * element_size(entry.type);
  return entry;
}

void save_tensor(const Tensor& tensor, const Entry& entry, const OpenFile& file,
                 const Options& options) {
  const auto consume = [&](std::span<std::byte> chunk, std::size_t offset) {
    if (entry.type == ElementType::boolean) {
      // Other readers know only 0 and 1.
      for (std::byte& value : chunk) value = static_cast<std::byte>(value != std::byte{0});
    }
    file.write(chunk.data(), entry.offset + offset, chunk.size());
    if (chunk.size() >= least_worth_an_early_write) {
      // The disk starts now, or the whole wait would fall after the progress is complete.
      sync_file_range(file.descriptor(), static_cast<off_t>(entry.offset + offset),
                      static_cast<off_t>(chunk.size()), SYNC_FILE_RANGE_WRITE);
    }
    options.progress.advance(chunk.size());
  };
  Storage& storage = *tensor.storage;
  const bool on_its_device =
      options.stream != nullptr && &options.stream->device() == storage.device;
  const storage::Region region = storage::region(storage, tensor.range, storage::Intent::read,
                                                 on_its_device ? options.stream : nullptr);
  const StreamUse use(*region.uses, *region.stream, Intent::read);
  long_work::await(*region.stream);
  const transfer::End from{region.address, storage.type, region.stream};
  const auto count = static_cast<std::size_t>(tensor.range.count);
  check_values(options, entry, entry.type, from, count);
  transfer::read_into(consume, entry.type, from, count, storage::after_check(options.conversion));
}

}  // namespace

void save(const std::string& path, const Contents& contents, const Options& options) {
  Header header{contents.format, {}, contents.metadata};
  std::size_t bytes = 0;
  for (const NamedTensor& named : contents.tensors) {
    bytes += header.entries.emplace_back(entry_for(named, options)).bytes;
  }
  const std::string start =
      contents.format == Format::npy ? npy::write(header) : safetensors::write(header);

  options.progress.expect(bytes);
  Replacement replacement(path, start.size() + bytes);
  replacement.file().write(start.data(), 0, start.size());
  for (std::size_t index = 0; index < contents.tensors.size(); ++index) {
    const Entry& entry = header.entries[index];
    if (entry.bytes == 0) continue;
    save_tensor(contents.tensors[index].tensor, entry, replacement.file(), options);
  }
  replacement.commit(options.progress);
}

}  // namespace thc::formats
