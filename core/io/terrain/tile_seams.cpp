#include "core/io/terrain/tile_seams.h"

#include "core/base/message.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>

namespace scarp {
namespace {

// In units of the difference between neighbouring rows of samples beside the seam.
constexpr double widestSharedGap = 0.25;
constexpr double widestUnsharedGap = 3;

/// Another layout must fit this many times better than the usual one.
constexpr double clearlyBetterFit = 2;

/// Between two rows of samples.
struct RowGap {
    double size = 0;
    double unevenness = 0; ///< What is left of it when one row is raised to meet the other.
};

/// Where two tiles meet. Depth 0 is each tile's own edge.
class TileSeam {
public:
    TileSeam(const TileRim& first, const TileRim& second, bool isSideBySide)
        : first_(isSideBySide ? &first.sides : &first.ends),
          second_(isSideBySide ? &second.sides : &second.ends),
          name_(Message::tr("%1 and %2", {pathText(first.file.path.filename()),
                                          pathText(second.file.path.filename())})),
          isSideBySide_(isSideBySide) {}

    const std::string& name() const { return name_; }

    int deepestOverlap() const {
        return std::min({mostTileOverlap, depthOf(*first_) / 2, depthOf(*second_)});
    }

    /// Of the second tile's edge from the row of the first that it would repeat.
    RowGap gapAt(int overlap) const {
        return gapOf([&](int along) { return firstAt(overlap - 1, along) - secondAt(0, along); });
    }

    RowGap usualGap() const {
        const RowGap one = gapOf([&](int along) { return firstAt(0, along) - firstAt(1, along); });
        const RowGap two =
            gapOf([&](int along) { return secondAt(0, along) - secondAt(1, along); });
        return {(one.size + two.size) / 2, (one.unevenness + two.unevenness) / 2};
    }

    double leastGap() const {
        double least = std::numeric_limits<double>::infinity();
        for (int overlap = 1; overlap <= deepestOverlap(); ++overlap) {
            least = std::min(least, gapAt(overlap).size);
        }
        return least;
    }

    /// None on flat ground, and across a step.
    std::optional<int> likelyOverlap() const {
        const RowGap usual = usualGap();
        for (int overlap = 1; overlap <= deepestOverlap(); ++overlap) {
            const RowGap gap = gapAt(overlap);
            if (gap.size < widestSharedGap * usual.size ||
                gap.unevenness < widestSharedGap * widestSharedGap * usual.unevenness) {
                return overlap;
            }
        }
        return gapAt(1).size < widestUnsharedGap * usual.size ? std::optional(0) : std::nullopt;
    }

    /// How far the gap is beyond what the ground beside it explains.
    double stepAt(int overlap) const {
        return gapAt(std::clamp(overlap, 1, deepestOverlap())).size -
               (overlap > 0 ? widestSharedGap : widestUnsharedGap) * usualGap().size;
    }

private:
    int depthOf(const Grid<float>& values) const {
        return isSideBySide_ ? values.columns() : values.rows();
    }
    int lengthOf(const Grid<float>& values) const {
        return isSideBySide_ ? values.rows() : values.columns();
    }

    double sampleAt(const Grid<float>& values, int across, int along) const {
        return isSideBySide_ ? values.at(across, along) : values.at(along, across);
    }
    double firstAt(int depth, int along) const {
        return sampleAt(*first_, depthOf(*first_) - 1 - depth, along);
    }
    double secondAt(int depth, int along) const { return sampleAt(*second_, depth, along); }

    template <class Difference>
    RowGap gapOf(const Difference& differenceAt) const {
        std::vector<double> differences;
        for (int along = 0; along < std::min(lengthOf(*first_), lengthOf(*second_)); ++along) {
            if (const double difference = differenceAt(along); std::isfinite(difference)) {
                differences.push_back(difference);
            }
        }
        double mean = 0;
        for (const double difference : differences) {
            mean += difference / static_cast<double>(differences.size());
        }
        RowGap gap;
        for (const double difference : differences) {
            gap.size += std::abs(difference) / static_cast<double>(differences.size());
            gap.unevenness += std::abs(difference - mean) / static_cast<double>(differences.size());
        }
        return gap;
    }

    const Grid<float>* first_;
    const Grid<float>* second_;
    std::string name_;
    bool isSideBySide_;
};

std::vector<TileSeam> seamsOfTiles(std::span<const TileRim> tiles, const TileSetOptions& layout) {
    std::map<std::pair<int, int>, const TileRim*> byPlace;
    for (const TileRim& tile : tiles) {
        const auto [x, y] = layout.isSwapped == true ? std::pair(tile.file.y, tile.file.x)
                                                     : std::pair(tile.file.x, tile.file.y);
        byPlace[{x, layout.y == TileY::Up ? -y : y}] = &tile;
    }
    std::vector<TileSeam> seams;
    for (const auto& [place, tile] : byPlace) {
        if (const auto right = byPlace.find({place.first + 1, place.second});
            right != byPlace.end()) {
            seams.emplace_back(*tile, *right->second, true);
        }
        if (const auto below = byPlace.find({place.first, place.second + 1});
            below != byPlace.end()) {
            seams.emplace_back(*tile, *below->second, false);
        }
    }
    return seams;
}

double misfitOfLayout(std::span<const TileRim> tiles, const TileSetOptions& layout) {
    double sum = 0;
    for (const TileSeam& seam : seamsOfTiles(tiles, layout)) {
        sum += seam.leastGap();
    }
    return sum;
}

int likelyOverlapOf(std::span<const TileRim> tiles, const TileSetOptions& layout) {
    std::map<int, int> votes{{tiles.front().ends.columns() % 2, 0}};
    for (const TileSeam& seam : seamsOfTiles(tiles, layout)) {
        if (const std::optional<int> overlap = seam.likelyOverlap()) {
            ++votes[*overlap];
        }
    }
    return std::ranges::max_element(votes, {}, &std::pair<const int, int>::second)->first;
}

/// Leaves out what lies more than `kept` from both ends of each axis.
Grid<float> withoutMiddle(const Grid<float>& values, int keptColumns, int keptRows) {
    Grid<float> rest(std::min(values.columns(), 2 * keptColumns),
                     std::min(values.rows(), 2 * keptRows));
    for (int row = 0; row < rest.rows(); ++row) {
        const auto line = values.row(row < keptRows ? row : values.rows() - rest.rows() + row);
        const int leading = std::min(keptColumns, rest.columns());
        std::ranges::copy(line.first(leading), rest.row(row).begin());
        std::ranges::copy(line.last(rest.columns() - leading), rest.row(row).begin() + leading);
    }
    return rest;
}

} // namespace

TileRim::TileRim(TileFile tile, const Grid<float>& values, int overlap)
    : file(std::move(tile)), sides(withoutMiddle(values, overlap + 2, values.rows())),
      ends(withoutMiddle(values, values.columns(), overlap + 2)) {}

TileSetOptions guessTileLayout(std::span<const TileRim> tiles, TileSetOptions given, bool maySwap) {
    TileSetOptions best = given;
    best.y = given.y.value_or(TileY::Down);
    best.isSwapped = maySwap ? std::optional(given.isSwapped.value_or(false)) : given.isSwapped;
    double toBeat = misfitOfLayout(tiles, best) / clearlyBetterFit;
    for (const TileY way : {TileY::Down, TileY::Up}) {
        for (const bool isSwapped : {false, true}) {
            TileSetOptions other = given;
            other.y = given.y.value_or(way);
            other.isSwapped =
                maySwap ? std::optional(given.isSwapped.value_or(isSwapped)) : given.isSwapped;
            if (const double misfit = misfitOfLayout(tiles, other); misfit < toBeat) {
                toBeat = misfit;
                best = other;
            }
        }
    }
    best.overlap = given.overlap ? *given.overlap : likelyOverlapOf(tiles, best);
    return best;
}

std::optional<std::string> seamStepWarning(std::span<const TileRim> tiles,
                                           const TileSetOptions& layout, double resolution) {
    std::map<double, std::string, std::greater<>> bySize;
    int count = 0;
    for (const TileSeam& seam : seamsOfTiles(tiles, layout)) {
        if (const double step = seam.stepAt(layout.overlap.value_or(0)); step > resolution) {
            bySize.emplace(step, seam.name());
            ++count;
        }
    }
    if (count == 0) {
        return std::nullopt;
    }
    return Message::tr(
        "The heights step at %1 of the seams, most of all between %2. A step may be dressed as a "
        "cliff. Check the layout, and that the tiles were saved with one height range.",
        {std::to_string(count), bySize.begin()->second});
}

} // namespace scarp
