#include "formats/zip.hpp"

#include <libdeflate.h>
#include <minizip/unzip.h>
#include <minizip/zip.h>
#include <zlib.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <exception>
#include <functional>
#include <new>
#include <optional>
#include <utility>

#include "base/arithmetic.hpp"

namespace thc::formats::zip {

// A file as minizip sees it. An exception must not cross minizip, so it waits here for `succeeds`.
struct VirtualFile {
  zlib_filefunc64_def functions() {
    zlib_filefunc64_def table{};
    table.opaque = this;
    table.zopen64_file = [](void* self, const void*, int) { return self; };
    table.zread_file = [](void* self, void*, void* to, uLong bytes) {
      auto& file = *static_cast<VirtualFile*>(self);
      return file.move(to, std::min(bytes, file.size - std::min(file.size, file.position)));
    };
    table.zwrite_file = [](void* self, void*, const void* from, uLong bytes) {
      return static_cast<VirtualFile*>(self)->move(const_cast<void*>(from), bytes);
    };
    table.ztell64_file = [](void* self, void*) -> ZPOS64_T {
      return static_cast<VirtualFile*>(self)->position;
    };
    table.zseek64_file = [](void* self, void*, ZPOS64_T offset, int origin) {
      auto& file = *static_cast<VirtualFile*>(self);
      if (origin == ZLIB_FILEFUNC_SEEK_CUR) offset += file.position;
      if (origin == ZLIB_FILEFUNC_SEEK_END) offset += file.size;
      file.position = offset;
      return 0L;
    };
    table.zclose_file = [](void*, void*) { return 0; };
    table.zerror_file = [](void* self, void*) {
      return static_cast<VirtualFile*>(self)->failure ? 1 : 0;
    };
    return table;
  }

  uLong move(void* memory, std::size_t bytes) noexcept {
    if (failure || bytes == 0) return 0;
    try {
      transfer(static_cast<char*>(memory), position, bytes);
    } catch (...) {
      failure = std::current_exception();
      return 0;
    }
    position += bytes;
    size = std::max(size, position);
    return bytes;
  }

  // Makes a call of minizip's, which returns whether it succeeded. Throws if the file or malloc
  // failed, and otherwise returns the same.
  template <class Call>
  bool succeeds(const Call& call) {
    errno = 0;
    const bool succeeded = call();
    if (failure) std::rethrow_exception(failure);
    if (!succeeded && errno == ENOMEM) throw std::bad_alloc();
    return succeeded;
  }

  std::function<void(char* memory, std::size_t offset, std::size_t bytes)> transfer;
  std::size_t size = 0;
  std::size_t position = 0;
  std::exception_ptr failure{};
};

namespace {

// No deflate stream expands by more.
constexpr std::size_t max_expansion = 1032;
constexpr unsigned long encrypted_flag = 1;
constexpr unsigned long utf8_flag = 1 << 11;
constexpr std::string_view member_signature = "PK\3\4";
constexpr std::string_view end_signature = "PK\5\6";
constexpr std::size_t end_record_bytes = 22;
constexpr std::size_t zip64_extra_id = 1;
// A field with one of these values is continued in a zip64 record.
constexpr std::size_t most_16 = 0xFFFF;
constexpr std::size_t most_32 = 0xFFFFFFFF;

template <class Number>
std::size_t field_at(const Source& source, std::size_t offset) {
  Cursor cursor(source, "a zip header");
  cursor.skip(offset);
  return cursor.number<Number>();
}

// Finds the content of the member whose directory record starts at `record`. The offset is 0 if its
// header is damaged, or has another name than the record. minizip 1.1, which Debian 12 has, ignores
// zip64 sizes and offsets where a long has 64 bits, so they are read here. The positions are those
// of PKWARE's APPNOTE, section 4.3.
Packing locate(const Source& archive, std::size_t record, const unz_file_info64& info,
               const std::string& name) {
  std::size_t packed_bytes = field_at<std::uint32_t>(archive, record + 20);
  std::size_t bytes = field_at<std::uint32_t>(archive, record + 24);
  std::size_t header = field_at<std::uint32_t>(archive, record + 42);
  const std::size_t extras = record + 46 + info.size_filename;
  for (std::size_t extra = extras; extra + 4 <= extras + info.size_file_extra;
       extra += 4 + field_at<std::uint16_t>(archive, extra + 2)) {
    if (field_at<std::uint16_t>(archive, extra) != zip64_extra_id) continue;
    std::size_t at = extra + 4;
    for (std::size_t* field : {&bytes, &packed_bytes, &header}) {
      if (*field == most_32) *field = field_at<std::uint64_t>(archive, std::exchange(at, at + 8));
    }
    break;
  }
  if (archive.take(header, member_signature.size(), "a zip header") != member_signature ||
      archive.take(header + 30, field_at<std::uint16_t>(archive, header + 26), "a zip header") !=
          name) {
    return {};
  }
  return {header + 30 + name.size() + field_at<std::uint16_t>(archive, header + 28), packed_bytes,
          bytes, info.compression_method == Z_DEFLATED};
}

// minizip takes what is missing of this record for zeros. Only a comment may follow it.
bool has_end_record(const Source& archive) {
  const std::size_t bytes = std::min(archive.size, end_record_bytes + most_16);
  const std::string tail = archive.take(archive.size - bytes, bytes, "its end");
  return tail.rfind(end_signature, bytes - end_record_bytes) != std::string::npos;
}

struct CloseArchive {
  void operator()(void* archive) const noexcept { unzClose(archive); }
};

class Directory {
 public:
  explicit Directory(const Source& archive) : archive_(archive), file_{archive.read, archive.size} {
    zlib_filefunc64_def functions = file_.functions();
    const auto open = [&] {
      handle_.reset(unzOpen2_64("", &functions));
      return handle_ && unzGetGlobalInfo64(handle_.get(), &info_) == UNZ_OK;
    };
    if (!has_end_record(archive) || !file_.succeeds(open)) {
      fail(ErrorCode::format,
           "it is a zip archive without a directory: it is truncated or damaged");
    }
    check_count(info_.number_entry);
  }

  // Returns nothing after the last member.
  std::optional<Member> next() {
    // Some writers put 65535 for any greater number, and then the directory is read to its end.
    const bool may_end = count_ >= info_.number_entry;
    if (may_end && info_.number_entry != most_16) return std::nullopt;
    void* handle = handle_.get();
    unz_file_info64 info{};
    const auto step = [&] {
      return (count_ == 0 ? unzGoToFirstFile(handle) : unzGoToNextFile(handle)) == UNZ_OK &&
             unzGetCurrentFileInfo64(handle, &info, name_.data(), name_.size(), nullptr, 0, nullptr,
                                     0) == UNZ_OK;
    };
    if (!file_.succeeds(step)) {
      if (may_end) return std::nullopt;
      fail(ErrorCode::format, "its zip directory is damaged at member {}", count_);
    }
    check_count(++count_);
    return member(name_.substr(0, info.size_filename), info);
  }

 private:
  static void check_count(std::size_t count) {
    if (count > max_tensors) {
      fail(ErrorCode::format, "it has more than {} members, which is the limit", max_tensors);
    }
  }

  Member member(std::string name, const unz_file_info64& info) {
    const bool deflated = info.compression_method == Z_DEFLATED;
    if ((info.flag & encrypted_flag) != 0) {
      fail(ErrorCode::format, "its member {} is encrypted", quote(name));
    }
    if (!deflated && info.compression_method != 0) {
      fail(ErrorCode::format,
           "its member {} has the zip method {}; libthc reads stored and deflated", quote(name),
           info.compression_method);
    }
    const Packing packing = locate(archive_, unzGetOffset64(handle_.get()), info, name);
    if (packing.offset == 0 || (!deflated && packing.bytes != packing.packed_bytes)) {
      fail(ErrorCode::format, "the zip header of its member {} is damaged", quote(name));
    }
    if (packing.bytes / max_expansion > packing.packed_bytes) {
      fail(ErrorCode::format,
           "its member {} claims {} bytes from {}; deflate gives at most {} for 1", quote(name),
           packing.bytes, packing.packed_bytes, max_expansion);
    }
    return {std::move(name), packing, static_cast<std::uint32_t>(info.crc)};
  }

  const Source& archive_;
  VirtualFile file_;
  std::unique_ptr<void, CloseArchive> handle_;
  unz_global_info64 info_{};
  std::size_t count_ = 0;
  std::string name_ = std::string(most_16, '\0');
};

class Inflater {
 public:
  Inflater(Source archive, const Packing& packing)
      : archive_(std::move(archive)), packing_(packing) {
    if (inflateInit2(&stream_, -MAX_WBITS) != Z_OK) throw std::bad_alloc();
  }
  Inflater(const Inflater&) = delete;
  Inflater& operator=(const Inflater&) = delete;
  ~Inflater() { inflateEnd(&stream_); }

  void read(char* to, std::size_t offset, std::size_t bytes) {
    if (offset < stream_.total_out) {
      inflateReset(&stream_);
      stream_.avail_in = 0;
    }
    while (stream_.total_out < offset) {
      std::array<char, 16 * KiB> skipped;
      inflate_some(skipped.data(), std::min(skipped.size(), offset - stream_.total_out));
    }
    while (stream_.total_out < offset + bytes) {
      const std::size_t done = stream_.total_out - offset;
      inflate_some(to + done, std::min(bytes - done, GiB));
    }
  }

 private:
  void inflate_some(char* to, std::size_t room) {
    if (stream_.avail_in == 0) {
      // The reads start small, since opening an archive needs only the start of each member.
      const std::size_t wanted = std::clamp<std::size_t>(stream_.total_in, KiB, 256 * KiB);
      input_ =
          archive_.take(packing_.offset + stream_.total_in,
                        std::min(wanted, packing_.packed_bytes - stream_.total_in), "a member");
      stream_.next_in = reinterpret_cast<Bytef*>(input_.data());
      stream_.avail_in = static_cast<uInt>(input_.size());
    }
    stream_.next_out = reinterpret_cast<Bytef*>(to);
    stream_.avail_out = static_cast<uInt>(room);
    const int status = inflate(&stream_, Z_NO_FLUSH);
    if (status == Z_MEM_ERROR) throw std::bad_alloc();
    if (status == Z_OK || (status == Z_STREAM_END && stream_.avail_out == 0)) return;
    fail(ErrorCode::format, "its deflated data is damaged, at byte {} of the file: {}",
         packing_.offset + stream_.total_in,
         stream_.msg != nullptr ? stream_.msg : "it ends early");
  }

  Source archive_;
  Packing packing_;
  z_stream stream_{};
  std::string input_;
};

}  // namespace

bool starts(std::string_view start) {
  return start.starts_with(member_signature) || start.starts_with(end_signature);
}

std::vector<Member> list(const Source& archive) {
  // minizip refuses an archive with no members.
  if (archive.take(0, end_record_bytes, "a zip header").starts_with(end_signature)) return {};
  Directory directory(archive);
  std::vector<Member> members;
  std::size_t packed_bytes = 0;
  while (std::optional<Member> member = directory.next()) {
    archive.require(member->packing.offset, member->packing.packed_bytes, "a member");
    // Members that share their bytes would multiply the expansion.
    packed_bytes += member->packing.packed_bytes;
    if (packed_bytes > archive.size) fail(ErrorCode::format, "its zip members overlap");
    members.push_back(std::move(*member));
  }
  return members;
}

Source open(const Source& archive, const Packing& packing) {
  if (!packing.deflated) return archive.part(packing.offset, packing.bytes);
  return {packing.bytes, [inflater = std::make_shared<Inflater>(archive, packing)](
                             char* to, std::size_t offset, std::size_t bytes) {
            inflater->read(to, offset, bytes);
          }};
}

// libdeflate's CRC-32 keeps up with a load, and is several times as fast as zlib's.
std::uint32_t crc_share(std::span<const std::byte> range, std::size_t bytes_after) {
  const std::uint32_t crc = libdeflate_crc32(0, range.data(), range.size());
  return static_cast<std::uint32_t>(crc32_combine(crc, 0, static_cast<z_off_t>(bytes_after)));
}

struct Writer::State {
  template <class Call>
  void run(const Call& call) {
    if (!file.succeeds([&] { return call() == ZIP_OK; })) {
      fail(ErrorCode::internal, "minizip failed to write the archive");
    }
  }

  VirtualFile file;
  zipFile handle = nullptr;
};

Writer::Writer(Output& output) : state_(std::make_unique<State>()) {
  state_->file.transfer = [&output](const char* from, std::size_t offset, std::size_t bytes) {
    output.write(offset, std::as_bytes(std::span(from, bytes)));
  };
  zlib_filefunc64_def functions = state_->file.functions();
  state_->run([&] {
    state_->handle = zipOpen2_64("", APPEND_STATUS_CREATE, nullptr, &functions);
    return state_->handle != nullptr ? ZIP_OK : ZIP_INTERNALERROR;
  });
}

Writer::~Writer() {
  if (state_->handle != nullptr) zipClose(state_->handle, nullptr);
}

void Writer::begin(const std::string& name, std::size_t bytes) {
  // NumPy gives every member this date, the first that zip has, so that equal arrays give equal
  // files.
  zip_fileinfo info{};
  info.tmz_date.tm_mday = 1;
  info.tmz_date.tm_year = 1980;
  state_->run([&] {
    return zipOpenNewFileInZip4_64(state_->handle, name.c_str(), &info, nullptr, 0, nullptr, 0,
                                   nullptr, 0, 0, 0, 0, 0, 0, nullptr, 0, 0, utf8_flag,
                                   bytes >= most_32 ? 1 : 0);
  });
}

void Writer::append(std::span<const std::byte> content) {
  state_->run([&] {
    return zipWriteInFileInZip(state_->handle, content.data(),
                               static_cast<unsigned>(content.size()));
  });
}

std::size_t Writer::finish() {
  state_->run([&] { return zipClose(std::exchange(state_->handle, nullptr), nullptr); });
  return state_->file.size;
}

}  // namespace thc::formats::zip
