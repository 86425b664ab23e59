// The gates to the C library. They go into the import tables of libthc and of the C++ library,
// which allocates and opens files on its behalf.

#include <dlfcn.h>
#include <link.h>
#include <pthread.h>
#include <sys/mman.h>
#include <unistd.h>

#include <cerrno>
#include <span>
#include <stdexcept>
#include <string_view>
#include <vector>

#include "injection/gate.hpp"
#include "injection/ledger.hpp"

namespace thc::injection {
namespace {

template <Word result, int problem>
Word gives(const Arguments& /*arguments*/) {
  errno = problem;
  return result;
}

Word whole_pages(Word bytes) { return (bytes + getpagesize() - 1) / getpagesize() * getpagesize(); }

int start_thread_inside(pthread_t* thread, const pthread_attr_t* attributes, void* (*run)(void*),
                        void* argument) {
  using Start = std::pair<void* (*)(void*), void*>;
  const auto enter = [](void* erased) {
    const Start start = *static_cast<Start*>(erased);
    delete static_cast<Start*>(erased);
    const Inside inside;
    return start.first(start.second);
  };
  return pthread_create(thread, attributes, enter, new Start(run, argument));
}

void* open_library(const char* name, int flags) {
  return dlopen(libraries_are_missing ? "libthc-injection-missing.so" : name, flags);
}

std::vector<Gate> memory_gates() {
  using ledger::note_allocation;
  using A = const Arguments&;
  constexpr Kind heap = Kind::allocation;
  constexpr auto null = gives<0, ENOMEM>;
  return {
      {"malloc", heap, Manner::refuses, null, [](A a, Word at) { note_allocation(at, a[0]); }},
      {"calloc", heap, Manner::refuses, null,
       [](A a, Word at) { note_allocation(at, a[0] * a[1]); }},
      {"aligned_alloc", heap, Manner::refuses, null,
       [](A a, Word at) { note_allocation(at, a[1]); }},
      {"realloc", heap, Manner::refuses, null,
       [](A a, Word at) {
         if (at != 0) ledger::note_free(a[0]);
         note_allocation(at, a[1]);
       }},
      {"posix_memalign", heap, Manner::refuses, gives<ENOMEM, 0>,
       [](A a, Word status) {
         if (static_cast<int>(status) == 0) note_allocation(*as<Word*>(a[0]), a[2]);
       }},
      {"free", heap, Manner::frees, nullptr, [](A a, Word) { ledger::note_free(a[0]); }},
      {"__cxa_atexit", heap, Manner::refuses, gives<-1, ENOMEM>},
      {"pthread_setspecific", heap, Manner::refuses, gives<ENOMEM, 0>},
      {"mmap64", Kind::system_call, Manner::refuses, gives<-1, ENOMEM>,
       [](A a, Word at) {
         if (at != -1 && (a[3] & MAP_FIXED) == 0) ledger::note_mapped(whole_pages(a[1]));
       }},
      {"munmap", Kind::system_call, Manner::frees, nullptr,
       [](A a, Word) { ledger::note_mapped(-whole_pages(a[1])); }},
  };
}

std::vector<Gate> all_gates() {
  std::vector<Gate> all = memory_gates();
  const auto add = [&](Manner manner, Word (*refuse)(const Arguments&),
                       std::initializer_list<const char*> names, void* target = nullptr) {
    for (const char* name : names) {
      all.push_back({name, Kind::system_call, manner, refuse, nullptr, target});
    }
  };
  add(Manner::refuses, gives<-1, ENOMEM>, {"madvise", "mprotect", "mremap", "sched_getaffinity"});
  add(Manner::refuses, gives<-1, EMFILE>,
      {"fcntl64", "memfd_create", "mkostemp64", "open64", "openat", "shm_open"});
  add(Manner::refuses, gives<0, EMFILE>, {"fopen64"});
  add(Manner::refuses, gives<-1, EIO>,
      {"access", "faccessat", "fchmod", "fchmodat", "fchown", "fstat64", "fstatvfs64", "fsync",
       "getrlimit64", "msync", "pread64", "preadv64", "read", "readlink", "stat", "stat64",
       "sync_file_range"});
  add(Manner::refuses, gives<-1, ENOSPC>,
      {"fallocate64", "linkat", "mkdir", "pwrite64", "rename", "write"});
  add(Manner::refuses, gives<ENOSPC, 0>, {"posix_fallocate64"});
  add(Manner::refuses, gives<EAGAIN, 0>, {"pthread_key_create"});
  add(Manner::refuses, gives<EAGAIN, 0>, {"pthread_create"},
      reinterpret_cast<void*>(start_thread_inside));
  add(Manner::refuses_only_first, gives<-1, EIO>, {"ftruncate64", "shm_unlink", "unlink"});
  add(Manner::never_fails, nullptr, {"dlopen"}, reinterpret_cast<void*>(open_library));
  add(Manner::never_fails, nullptr, {"dlsym"}, reinterpret_cast<void*>(find_gated_symbol));
  for (Gate& gate : all) {
    if (gate.target == nullptr) gate.target = dlsym(RTLD_DEFAULT, gate.name);
  }
  return all;
}

void redirect_imports(const char* library, const std::vector<Gate>& wanted) {
  link_map* map = nullptr;
  void* handle = dlopen(library, RTLD_NOW | RTLD_NOLOAD);
  if (handle == nullptr || dlinfo(handle, RTLD_DI_LINKMAP, &map) != 0) {
    throw std::runtime_error(dlerror());
  }
  const auto value_of = [&](Word tag) -> Word {
    const Elf64_Dyn* entry = map->l_ld;
    while (entry->d_tag != tag && entry->d_tag != DT_NULL) ++entry;
    return static_cast<Word>(entry->d_un.d_val);
  };
  const auto* symbols = as<const Elf64_Sym*>(value_of(DT_SYMTAB));
  const auto* names = as<const char*>(value_of(DT_STRTAB));
  for (const auto& [start, size] : {std::pair(DT_JMPREL, DT_PLTRELSZ), {DT_RELA, DT_RELASZ}}) {
    const std::span table(as<const Elf64_Rela*>(value_of(start)),
                          value_of(size) / sizeof(Elf64_Rela));
    for (const Elf64_Rela& relocation : table) {
      const std::string_view name = names + symbols[ELF64_R_SYM(relocation.r_info)].st_name;
      for (const Gate& gate : wanted) {
        if (name != gate.name) continue;
        const auto slot = static_cast<Word>(map->l_addr + relocation.r_offset);
        mprotect(as<void*>(slot - slot % getpagesize()), 1, PROT_READ | PROT_WRITE);
        *as<void**>(slot) = open_gate(gate);
      }
    }
  }
}

}  // namespace

void gate_imports() {
  const std::vector<Gate> wanted = all_gates();
  redirect_imports(THC_SONAME, wanted);
  redirect_imports("libstdc++.so.6", wanted);
}

}  // namespace thc::injection
