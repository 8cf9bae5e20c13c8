#include "core/learning/ground_features.h"

#include "core/terrain/tiles.h"

namespace scarp {
namespace {

constexpr std::array radiiInScales{1, 3, 9};
constexpr int widestRadius = featureReach / 2;
constexpr int featuresPerRadius = 5;
static_assert(1 + featuresPerRadius * radiiInScales.size() == groundFeatureCount);

// The value of each that comes to the middle of its byte, or to three quarters if it has a sign.
constexpr float usualScatter = 0.2F;
constexpr float usualBend = 0.1F;
constexpr float usualRoughness = 0.03F;
constexpr float usualProminenceRise = 0.1F;

/// What is summed over a square of cells.
enum Summand { Cells, Height, Sine, Bend, Roughness, NormalX, NormalY, NormalZ, SummandCount };
using Sums = Eigen::Array<double, SummandCount, 1>;

std::uint8_t byteOfShare(double share) {
    return static_cast<std::uint8_t>(std::clamp(share * 256, 0.0, 255.0));
}

double squashed(double value, double usual) {
    return value / (std::abs(value) + usual);
}

Sums summandsOf(const Heightfield& terrain, double scale, int column, int row) {
    const auto normalAt = [&](int atColumn, int atRow) {
        return normalOf(terrain.gradient(Cell::at(std::clamp(atColumn, 0, terrain.columns() - 2),
                                                  std::clamp(atRow, 0, terrain.rows() - 2))));
    };
    const Vec3 normal = normalAt(column, row);
    const int step =
        std::clamp(static_cast<int>(std::lround(scale / terrain.cellSize())), 1, widestRadius);
    const double perStep = scale / (step * terrain.cellSize());
    double bend = 0;
    double roughness = 0; // How far the bend changes, which on an evenly curved bank it does not.
    for (const auto& [across, down] : {std::pair{step, 0}, {0, step}}) {
        const Vec3 ahead = normalAt(column + across, row + down) - normal;
        const Vec3 behind = normal - normalAt(column - across, row - down);
        bend += (ahead.norm() + behind.norm()) / 2 * perStep;
        roughness += (ahead - behind).norm() * perStep * perStep;
    }
    // Squashed cell by cell, or the creases at a bank's lip and toe would outweigh its smooth face.
    Sums sums;
    sums << 1, terrain.centre(Cell::at(column, row)).y(), onMap(normal).norm(),
        squashed(bend, usualBend), squashed(roughness, usualRoughness), normal.x(), normal.y(),
        normal.z();
    return sums.allFinite() ? sums : Sums::Zero().eval();
}

/// Gives the sums over any rectangle of cells within its own.
class SummedCells {
public:
    SummedCells(const Heightfield& terrain, double scale, const Eigen::AlignedBox2i& cells)
        : cells_(cells), table_(cells.sizes().x() + 2, cells.sizes().y() + 2, Sums::Zero()) {
        for (int down = 1; down < table_.rows(); ++down) {
            Sums ofRow = Sums::Zero();
            for (int across = 1; across < table_.columns(); ++across) {
                ofRow += summandsOf(terrain, scale, cells.min().x() + across - 1,
                                    cells.min().y() + down - 1);
                table_.at(across, down) = table_.at(across, down - 1) + ofRow;
            }
        }
    }

    Sums meansAround(const Eigen::Vector2i& cell, int radius) const {
        const Eigen::Array2i low =
            (cell.array() - radius).max(cells_.min().array()) - cells_.min().array();
        const Eigen::Array2i end =
            (cell.array() + radius).min(cells_.max().array()) - cells_.min().array() + 1;
        const Sums sums = table_.at(end.x(), end.y()) - table_.at(low.x(), end.y()) -
                          table_.at(end.x(), low.y()) + table_.at(low.x(), low.y());
        return sums * (1 / std::max(1.0, sums[Cells]));
    }

private:
    Eigen::AlignedBox2i cells_;
    Grid<Sums> table_;
};

} // namespace

std::vector<GroundFeatures> featuresOfTile(const Heightfield& terrain, double scale, int across,
                                           int down) {
    std::array<int, radiiInScales.size()> radii{};
    std::ranges::transform(radiiInScales, radii.begin(), [&](int scales) {
        return static_cast<int>(
            std::clamp<double>(std::round(scales * scale / terrain.cellSize()), 1, widestRadius));
    });
    const Eigen::AlignedBox2i map(Eigen::Vector2i::Zero(),
                                  Eigen::Vector2i(terrain.columns() - 2, terrain.rows() - 2));
    const Eigen::Vector2i first(across * tileSide, down * tileSide);
    const Eigen::Vector2i last = (first.array() + tileSide - 1).min(map.max().array());
    const SummedCells summed(
        terrain, scale,
        map.intersection({first.array() - radii.back(), last.array() + radii.back()}));

    std::vector<GroundFeatures> all(std::size_t{tileSide} * tileSide);
    for (Eigen::Vector2i cell = first; cell.y() <= last.y(); ++cell.y()) {
        for (cell.x() = first.x(); cell.x() <= last.x(); ++cell.x()) {
            auto feature = all[(cell.y() - first.y()) * tileSide + cell.x() - first.x()].begin();
            const Sums own = summed.meansAround(cell, 0);
            *feature++ = byteOfShare(own[Sine]);
            for (const int radius : radii) {
                const Sums means = summed.meansAround(cell, radius);
                const double level =
                    means[NormalX] * means[NormalX] + means[NormalZ] * means[NormalZ];
                const double scatter =
                    std::sqrt(std::max(0.0, 1 - level - means[NormalY] * means[NormalY]));
                const double rise = (own[Height] - means[Height]) / (radius * terrain.cellSize());
                *feature++ = byteOfShare(means[Sine]);
                *feature++ = byteOfShare(means[Roughness]);
                *feature++ = byteOfShare(squashed(scatter, usualScatter));
                *feature++ = byteOfShare(means[Bend]);
                *feature++ = byteOfShare((1 + squashed(rise, usualProminenceRise)) / 2);
            }
        }
    }
    return all;
}

double featureScaleOf(const Heightfield& terrain) {
    return std::max(1.0F, terrain.cellSize());
}

} // namespace scarp
