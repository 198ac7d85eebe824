// The kernel of kernel.hpp, written once. Highway compiles this file again for each x86 target.
// The choice among them is made here, because loading libhwy.so takes longer than a whole solve.
#include <array>

#include "games/two_piles/fast/kernel.hpp"

#define HWY_COMPILE_ALL_ATTAINABLE
#define HWY_IS_DEBUG_BUILD 0  // its assertions would need libhwy.so
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "games/two_piles/fast/vector_kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace cardgame::two_piles::HWY_NAMESPACE {
#if HWY_TARGET == HWY_AVX3 || HWY_TARGET == HWY_AVX2 || HWY_TARGET == HWY_SSE4
namespace hn = hwy::HWY_NAMESPACE;

// As many rows as leave a few registers spare: AVX-512 has 32, the others 16.
constexpr std::size_t depth = HWY_TARGET == HWY_AVX3 ? 16 : 10;

template <class Cell, bool recording>
void sweep_strip(const Strip<Cell>& strip) {
  const hn::ScalableTag<Cell> tag;
  using Vector = hn::Vec<decltype(tag)>;
  constexpr std::size_t lanes = hn::MaxLanes(tag);
  constexpr std::size_t rows = lanes * depth;
  const auto row_of = [](std::size_t at) { return rows - 1 - (at % lanes * depth + at / lanes); };

  HWY_ALIGN std::array<Cell, rows> left;
  HWY_ALIGN std::array<Cell, rows> column;
  for (std::size_t at = 0; at < rows; ++at) {
    left[at] = strip.left[row_of(at)];
    column[at] = strip.column[row_of(at)];
  }
  std::array<Cell, lanes> lane_below;
  for (std::size_t lane = 0; lane < lanes; ++lane) {
    lane_below[lane] = static_cast<Cell>((lane + lanes - 1) % lanes);
  }
  const auto rotation = hn::SetTableIndices(tag, lane_below.data());
  const auto first_lane = hn::FirstN(tag, 1);

  std::array<Vector, depth> cells;
#pragma GCC unroll 16
  for (std::size_t k = 0; k < depth; ++k) cells[k] = hn::Load(tag, &column[k * lanes]);

  Cell* const row = strip.row;
  const Cell* const right = strip.right;
  Cell* record = strip.record;
  constexpr auto skew = static_cast<std::ptrdiff_t>(lanes);
  auto j = static_cast<std::ptrdiff_t>(strip.columns);
  Vector rotated = hn::TableLookupLanes(cells.back(), rotation);
  Vector corner = hn::IfThenElse(first_lane, hn::Set(tag, row[j]), rotated);
  row[j + skew - 1] = hn::GetLane(rotated);
  while (--j > -skew) {
    const Vector cards = hn::LoadU(tag, right + j);
    Vector diagonal = corner;
    Vector below = corner = hn::IfThenElse(first_lane, hn::Set(tag, row[j]), rotated);
#pragma GCC unroll 16
    for (std::size_t k = 0; k < depth; ++k) {
      const auto scores = hn::Lt(cards, hn::Load(tag, &left[k * lanes]));
      const Vector other = hn::IfThenElse(scores, hn::Add(cells[k], cards), diagonal);
      diagonal = cells[k];
      below = cells[k] = hn::Max(below, other);
      if constexpr (recording) hn::StoreU(below, tag, record + k * lanes);
    }
    if constexpr (recording) record += rows;
    rotated = hn::TableLookupLanes(below, rotation);
    row[j + skew - 1] = hn::GetLane(rotated);
  }

#pragma GCC unroll 16
  for (std::size_t k = 0; k < depth; ++k) hn::Store(cells[k], tag, &column[k * lanes]);
  for (std::size_t at = 0; at < rows; ++at) strip.column[row_of(at)] = column[at];
}

template <class Cell>
void sweep(const Strip<Cell>& strip) {
  if (strip.record != nullptr) {
    sweep_strip<Cell, true>(strip);
  } else {
    sweep_strip<Cell, false>(strip);
  }
}

template <class Cell>
constexpr Kernel<Cell> kernel{hn::MaxLanes(hn::ScalableTag<Cell>()), depth, sweep<Cell>};
#endif
}  // namespace cardgame::two_piles::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace cardgame::two_piles {

std::vector<Kernels> vector_kernels() {
  __builtin_cpu_init();
  const bool sse4 = __builtin_cpu_supports("sse4.2") && __builtin_cpu_supports("pclmul") &&
                    __builtin_cpu_supports("aes");
  const bool avx2 = sse4 && __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2") &&
                    __builtin_cpu_supports("fma");
  const bool avx512 = avx2 && __builtin_cpu_supports("avx512vl") &&
                      __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512bw");
  using std::int32_t;
  using std::int64_t;
  std::vector<Kernels> kernels;
  if (avx512) kernels.push_back({"avx512", N_AVX3::kernel<int32_t>, N_AVX3::kernel<int64_t>});
  if (avx2) kernels.push_back({"avx2", N_AVX2::kernel<int32_t>, N_AVX2::kernel<int64_t>});
  if (sse4) kernels.push_back({"sse4", N_SSE4::kernel<int32_t>, N_SSE4::kernel<int64_t>});
  return kernels;
}

}  // namespace cardgame::two_piles
#endif
