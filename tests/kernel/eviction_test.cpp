#include <set>

#include "backend/registry.hpp"
#include "kernel/device/cache.hpp"
#include "support/catch.hpp"

namespace thc::kernel {
namespace {

using Names = std::multiset<std::string>;

// Its kernels run nothing, and are listed by name for as long as they are loaded.
class ListingCompiler final : public backend::Compiler {
 public:
  backend::Language language() const noexcept override { return backend::Language::opencl_c; }
  const backend::KernelLimits& limits() const noexcept override { return limits_; }
  std::string identity() override { return "listing"; }
  Result compile(const backend::KernelSource& source) override { return {load(source, {}), {}}; }
  std::unique_ptr<backend::CompiledKernel> load(const backend::KernelSource& source,
                                                std::string_view /*binary*/) override {
    return std::make_unique<Listed>(loaded, source.entry);
  }

  Names loaded;

 private:
  class Listed final : public backend::CompiledKernel {
   public:
    Listed(Names& names, const std::string& name) : names_(names), place_(names.insert(name)) {}
    Listed(const Listed&) = delete;
    Listed& operator=(const Listed&) = delete;
    ~Listed() override { names_.erase(place_); }

    std::span<const backend::KernelParameter> parameters() const noexcept override { return {}; }
    void launch(backend::Queue& /*queue*/, const backend::Extents& /*groups*/,
                const backend::Extents& /*threads*/,
                std::span<const backend::KernelArgument> /*arguments*/) override {}

   private:
    Names& names_;
    Names::iterator place_;
  };

  backend::KernelLimits limits_{};
};

}  // namespace

TEST_CASE("An evicted kernel is unloaded after its last holder and the device's work",
          "[kernel][cache]") {
  Device& device = Device::get(backend::default_kind(), 0);
  ListingCompiler compiler;
  {
    KernelCache cache(2);
    const auto get = [&](const char* name) { return cache.get(device, compiler, {"", name, ""}); };
    auto held = get("held");
    for (const char* name : {"dropped", "kept", "newest", "kept"}) get(name);
    CHECK(compiler.loaded == Names{"held", "dropped", "kept", "newest"});
    device.deferred().run_all();
    CHECK(compiler.loaded == Names{"held", "kept", "newest"});
    held.reset();
    CHECK(compiler.loaded.contains("held"));
    device.deferred().run_all();
    CHECK(compiler.loaded == Names{"kept", "newest"});
  }
  device.deferred().run_all();
  CHECK(compiler.loaded.empty());
}

}  // namespace thc::kernel
