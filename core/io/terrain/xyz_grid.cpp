#include "core/base/message.h"
#include "core/base/text.h"
#include "core/io/files/word_reader.h"
#include "core/io/terrain/georeference.h"
#include "core/io/terrain/readers.h"
#include "core/terrain/heightfield.h"

#include <cmath>
#include <set>

namespace scarp {
namespace {

constexpr double farthestFromGrid = 0.2; ///< Cells. Coordinates are often rounded.
constexpr double leastFilledShare = 0.05;

[[noreturn]] void refuseScatteredPoints() {
    throw Error(Message::tr("its points do not lie on a regular grid of at most %1 a side; make a "
                            "grid or a mesh of them first",
                            {std::to_string(maxSamplesPerSide)}));
}

/// Returns whether the headings put north before east.
bool skipHeadings(WordReader& words) {
    bool isNorthFirst = false;
    while (!words.word().empty() && words.word().find_first_of("0123456789+-.") != 0) {
        const std::string word = lowerCase(words.word());
        isNorthFirst = word == "y" || word.starts_with("lat") || word.starts_with("north");
        words.skipLine();
    }
    return isNorthFirst;
}

/// Commas are decimal ones if the first point has its three numbers without their help.
std::string_view separatorsOf(InputFile& file) {
    constexpr std::string_view withComma = ",;\"";
    WordReader words(file, withComma.substr(1));
    skipHeadings(words);
    const std::int64_t line = words.line();
    for (int number = 0; number < 3; ++number, words.advance()) {
        if (words.line() != line || words.word().empty() || words.word().ends_with(',')) {
            return withComma;
        }
    }
    return withComma.substr(1);
}

/// Calls visit(east, north, height) for each line.
template <class Visit>
void forEachXyzPoint(InputFile& file, const Visit& visit) {
    WordReader words(file, separatorsOf(file));
    const bool isNorthFirst = skipHeadings(words);
    while (!words.word().empty()) {
        const std::int64_t line = words.line();
        if (!words.word().starts_with('#')) {
            std::array<double, 3> point{};
            for (double& number : point) {
                if (words.line() != line) {
                    throw Error(
                        Message::tr("line %1 does not have three numbers: east, north and height",
                                    {std::to_string(line)}));
                }
                number = words.takeNumber();
            }
            if (std::isnan(point[0] + point[1])) {
                throw Error(Message::tr("line %1 does not say where its point lies",
                                        {std::to_string(line)}));
            }
            visit(point[isNorthFirst ? 1 : 0], point[isNorthFirst ? 0 : 1], point[2]);
        }
        if (words.line() == line) {
            words.skipLine();
        }
    }
}

/// The evenly spaced places along one side of the map.
struct GridAxis {
    explicit GridAxis(const std::set<double>& places) : first(*places.begin()) {
        std::vector<double> gaps;
        for (auto at = places.begin(); std::next(at) != places.end(); ++at) {
            gaps.push_back(*std::next(at) - *at);
        }
        std::vector<double> sorted = gaps;
        std::ranges::sort(sorted);
        // Counted gap by gap, or rounding in the usual gap would add up.
        double steps = 0;
        for (const double gap : gaps) {
            steps += std::round(gap / sorted[(sorted.size() - 1) / 2]);
        }
        if (!(steps < maxSamplesPerSide)) {
            refuseScatteredPoints();
        }
        step = (*places.rbegin() - first) / steps;
        count = static_cast<int>(steps) + 1;
    }

    int indexOf(double place) const {
        const double steps = (place - first) / step;
        const double index = std::round(steps);
        if (!(std::abs(steps - index) <= farthestFromGrid && index >= 0 && index < count)) {
            refuseScatteredPoints();
        }
        return static_cast<int>(index);
    }

    double first;
    double step = 1;
    int count = 0;
};

} // namespace

StoredHeights readXyzGrid(InputFile& file) {
    std::set<double> easts;
    std::set<double> norths;
    double points = 0;
    forEachXyzPoint(file, [&](double east, double north, double /*height*/) {
        easts.insert(east);
        norths.insert(north);
        ++points;
        if (std::max(easts.size(), norths.size()) > maxSamplesPerSide) {
            refuseScatteredPoints();
        }
    });
    if (points == 0) {
        throw Error(Message::tr("it has no line of three numbers: east, north and height"));
    }
    checkGridSize(std::ssize(easts), std::ssize(norths));
    const GridAxis columns(easts);
    const GridAxis rows(norths);
    if (points < leastFilledShare * columns.count * rows.count) {
        refuseScatteredPoints();
    }

    StoredHeights heights;
    heights.format = Message::tr("XYZ grid");
    heights.values = Grid<float>(columns.count, rows.count, holeHeight);
    forEachXyzPoint(file, [&](double east, double north, double height) {
        heights.values.at(columns.indexOf(east), rows.count - 1 - rows.indexOf(north)) =
            static_cast<float>(height);
    });
    if (const double lacking = static_cast<double>(columns.count) * rows.count - points;
        lacking > 0) {
        heights.warnings.push_back(
            Message::tr("%1 points of the grid are not in the file, and were taken as holes.",
                        {formatRounded(lacking, 0)}));
    }
    placeTextGrid(file.path(), {columns.step, rows.step}, columns.first,
                  (*norths.begin() + *norths.rbegin()) / 2, heights);
    return heights;
}

} // namespace scarp
