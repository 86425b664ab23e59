#include <random>

#include "formats/fuzzing.hpp"
#include "support/catch.hpp"

using namespace thc::test;

TEST_CASE("a mutated header is either sound or refused as a bad format", "[files]") {
  constexpr std::string_view syntax = "0123456789-,:'\"\\()[]{} e.";
  std::mt19937 random(GENERATE(1, 2));
  for (const std::string& seed : fuzzing_seeds()) {
    REQUIRE(header_is_accepted(seed));
    const int rounds = seed.size() < 1000 ? 2000 : 300;
    int accepted = 0;
    for (int round = 0; round < rounds; ++round) {
      std::string file = seed;
      for (int edit = 0; edit <= round % 3; ++edit) {
        const std::size_t at = random() % file.size();
        const std::string piece = file.substr(random() % file.size(), 1 + random() % 12);
        const auto kind = random() % 4;
        if (kind == 0) file[at] = static_cast<char>(random());
        if (kind == 1) file[at] = syntax[random() % syntax.size()];
        if (kind == 2) file.replace(at, piece.size(), piece);
        if (kind == 3) file.replace(at, random() % 12, piece);
      }
      accepted += header_is_accepted(file) ? 1 : 0;
    }
    CHECK(accepted > 0);
    CHECK(accepted < rounds);
  }
}
