#include "formats/save.hpp"

#include <unistd.h>

#include <algorithm>

#include "base/arithmetic.hpp"
#include "formats/fetch.hpp"
#include "formats/npy.hpp"
#include "formats/npz.hpp"
#include "formats/output.hpp"
#include "formats/replacement.hpp"
#include "formats/safetensors.hpp"
#include "formats/t7.hpp"
#include "memory/streams/long_work.hpp"

namespace thc::formats {
namespace {

// A smaller tensor has too few chunks for several threads.
constexpr std::size_t least_parallel_bytes = 8 * MiB;

Entry entry_for(const NamedTensor& named, const Options& options) {
  Entry entry;
  entry.name = named.name;
  entry.type = options.result_for(named.tensor.storage->type);
  entry.shape = named.tensor.shape;
  entry.bytes = static_cast<std::size_t>(named.tensor.range.count) * element_size(entry.type);
  return entry;
}

SaveJob job_for(const Tensor& tensor, const Entry& entry, const Options& options) {
  Storage& storage = *tensor.storage;
  storage.device->require_usable();
  long_work::await(*storage.device);
  const bool on_its_device =
      options.stream != nullptr && &options.stream->device() == storage.device;
  return {&entry, storage.type,
          storage::region(storage, tensor.range, storage::Intent::read,
                          on_its_device ? options.stream : nullptr)};
}

Framing framing_for(Header& header) {
  switch (header.format) {
    case Format::npy:
      return {npy::write(header)};
    case Format::safetensors:
      return {safetensors::write(header)};
    case Format::npz:
      return npz::write(header);
    case Format::t7:
      return t7::write(header);
    case Format::pytorch:
      break;
  }
  fail(ErrorCode::unsupported,
       "libthc reads PyTorch checkpoints but does not write them: save safetensors, which PyTorch "
       "loads");
}

class Saver {
 public:
  Saver(const Contents& contents, const Options& options)
      : options_(options), header_{contents.format, {}, contents.metadata} {
    for (const NamedTensor& named : contents.tensors) {
      data_bytes_ += header_.entries.emplace_back(entry_for(named, options)).bytes;
    }
    framing_ = framing_for(header_);
    for (std::size_t index = 0; index < contents.tensors.size(); ++index) {
      jobs_.push_back(job_for(contents.tensors[index].tensor, header_.entries[index], options));
    }
  }

  void save(const std::string& path) {
    options_.progress.expect(data_bytes_);
    Replacement replacement(path, most_file_bytes());
    header_.format == Format::npz ? write_archive(replacement.file())
                                  : write_flat(replacement.file());
    replacement.commit(options_.progress);
  }

 private:
  // It is exact, except for an archive.
  std::size_t most_file_bytes() const {
    std::size_t bytes = framing_.start.size() + data_bytes_;
    for (const std::string& prefix : framing_.prefixes) bytes += prefix.size();
    if (header_.format != Format::npz) return bytes;
    for (const Entry& entry : header_.entries) {
      bytes += zip::Writer::max_overhead + 2 * npz::member_name(entry).size();
    }
    return bytes + zip::Writer::max_overhead;
  }

  std::string_view prefix_of(const SaveJob& job) const {
    if (framing_.prefixes.empty()) return {};
    return framing_.prefixes[static_cast<std::size_t>(job.entry - header_.entries.data())];
  }

  // For the formats whose entries have their offsets.
  void write_flat(const OpenFile& file) {
    Output output(file);
    const auto write_prefix = [&](const SaveJob& job) {
      output.write(job.entry->offset - prefix_of(job).size(), prefix_of(job));
    };
    output.write(0, framing_.start);
    std::ranges::sort(jobs_, {}, [](const SaveJob& job) { return job.entry->offset; });
    std::vector<SaveJob> small;
    for (const SaveJob& job : jobs_) {
      if (job.entry->bytes < least_parallel_bytes) {
        small.push_back(job);
        continue;
      }
      write_prefix(job);
      fetch_in_parallel(job, options_, [&](const SaveJob&, std::size_t offset, auto chunk) {
        output.write_through(job.entry->offset + offset, chunk);
      });
    }
    fetch_in_order(small, options_, [&](const SaveJob& job, std::size_t offset, auto chunk) {
      if (offset == 0) write_prefix(job);
      output.write(job.entry->offset + offset, chunk);
    });
    output.flush();
  }

  void write_archive(const OpenFile& file) {
    Output output(file);
    zip::Writer writer(output);
    fetch_in_order(jobs_, options_, [&](const SaveJob& job, std::size_t offset, auto chunk) {
      if (offset == 0) {
        const std::string_view prefix = prefix_of(job);
        writer.begin(npz::member_name(*job.entry), prefix.size() + job.entry->bytes);
        writer.append(std::as_bytes(std::span(prefix)));
      }
      writer.append(chunk);
    });
    const auto size = static_cast<off_t>(writer.finish());
    output.flush();
    if (ftruncate(file.descriptor(), size) != 0) file.fail_to("write");
  }

  const Options& options_;
  Header header_;
  Framing framing_;
  std::vector<SaveJob> jobs_;
  std::size_t data_bytes_ = 0;
};

}  // namespace

void save(const std::string& path, const Contents& contents, const Options& options) {
  Saver(contents, options).save(path);
}

}  // namespace thc::formats
