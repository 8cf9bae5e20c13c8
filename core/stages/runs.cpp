#include "core/sites/products.h"
#include "core/stages/debug_draw.h"
#include "core/stages/stage_helpers.h"

namespace scarp::stages::runs {
namespace {

struct Settings {
    Length length = inRocks(0.95);
    Length width = inRocks(0.5);
    Length heightDifference = inRocks(0.6);
    double angle = 40;     ///< Degrees.
    double variation = 30; ///< Percent.
};

const ParameterTable<Settings>& table() {
    static const ParameterTable<Settings> parameters{
        {&Settings::length,
         {"length",
          QT_TRANSLATE_NOOP("Declarations", "Target length"),
          QT_TRANSLATE_NOOP(
              "Declarations",
              "Segments join until a run is about this long. More gives fewer, longer rocks."),
          "",
          positiveSize,
          {0.3, 4}}},
        {&Settings::width,
         {"width",
          QT_TRANSLATE_NOOP("Declarations", "Target width"),
          QT_TRANSLATE_NOOP("Declarations", "How far a run's line may wander in and out. Less "
                                            "gives shorter rocks on a ragged lip."),
          "",
          anySize,
          {0, 2}}},
        {&Settings::heightDifference,
         {"height_difference",
          QT_TRANSLATE_NOOP("Declarations", "Height difference"),
          QT_TRANSLATE_NOOP("Declarations", "How far a run's line may climb. Less gives a "
                                            "staircase of short rocks on a rising lip."),
          "",
          anySize,
          {0, 2}}},
        {&Settings::angle,
         {"angle",
          QT_TRANSLATE_NOOP("Declarations", "Largest angle"),
          QT_TRANSLATE_NOOP(
              "Declarations",
              "How far the face may turn within a run. Less gives short rocks round bends."),
          QT_TRANSLATE_NOOP("Declarations", "degrees"),
          {0, 180},
          {0, 90}}},
        {&Settings::variation,
         {"variation",
          QT_TRANSLATE_NOOP("Declarations", "Variation"),
          QT_TRANSLATE_NOOP(
              "Declarations",
              "How much the target length differs from run to run. Less looks like masonry."),
          QT_TRANSLATE_NOOP("Declarations", "percent"),
          {0, 100}}}};
    return parameters;
}

/// A run in the making, with the range of directions that its parts face.
struct Growing {
    LineSegment segment;
    float facing; ///< Radians, midway through the range.
    float turn;   ///< Radians across the range.
};

class RunJoiner {
public:
    RunJoiner(const EdgeLine& line, const Settings& settings, const Units& units, bool byGround)
        : line_(line), byGround_(byGround), length_(units.metres(settings.length)),
          width_(units.metres(settings.width)), climb_(units.metres(settings.heightDifference)),
          angle_(radians(settings.angle)),
          variation_(static_cast<float>(settings.variation / 100)) {}

    /// Each round joins the pairs that are cheaper than the pairs on either side, so no choice
    /// depends on distant parts of the line.
    Chain join(const Chain& segments) const {
        std::vector<Growing> runs;
        for (const LineSegment& segment : segments.segments) {
            const Vec3 out = segment.ground.faceBox().axes.col(2);
            runs.push_back({segment, std::atan2(out.x(), out.z()), 0});
        }
        while (joinRound(runs)) {
        }
        Chain chain;
        for (const Growing& run : runs) {
            chain.segments.push_back(run.segment);
            // The least of many ids is no longer evenly spread.
            chain.segments.back().id = byGround_ ? scramble(run.segment.id) : run.segment.id;
        }
        return chain;
    }

private:
    using Cost = std::pair<float, Hash>;
    static constexpr Cost forbidden{std::numeric_limits<float>::infinity(), 0};

    bool joinRound(std::vector<Growing>& runs) const {
        const std::size_t count = runs.size();
        std::vector<Cost> costs(count, forbidden);
        for (std::size_t run = 0; run < (line_.closed && count > 2 ? count : count - 1); ++run) {
            costs[run] = costOf(runs[run], runs[(run + 1) % count]);
        }
        const auto takesNext = [&](std::size_t run) {
            return costs[run] < costs[(run + 1) % count] &&
                   costs[run] < costs[(run + count - 1) % count];
        };
        std::vector<Growing> next;
        for (std::size_t run = 0; run < count; ++run) {
            if (!takesNext((run + count - 1) % count)) {
                next.push_back(takesNext(run) ? joined(runs[run], runs[(run + 1) % count])
                                              : runs[run]);
            }
        }
        runs = std::move(next);
        return runs.size() < count;
    }

    Hash idOf(const Growing& first, const Growing& second) const {
        return byGround_ ? std::min(first.segment.id, second.segment.id) : first.segment.id;
    }

    Growing joined(Growing first, const Growing& second) const {
        const float apart = std::remainder(second.facing - first.facing, 2 * pi);
        const float low = std::min(-first.turn / 2, apart - second.turn / 2);
        const float high = std::max(first.turn / 2, apart + second.turn / 2);
        first.facing += (low + high) / 2;
        first.turn = high - low;
        first.segment.id = idOf(first, second);
        first.segment.end += second.segment.end - second.segment.begin;
        first.segment.length += second.segment.length;
        first.segment.ground += second.segment.ground;
        return first;
    }

    Cost costOf(const Growing& first, const Growing& second) const {
        const float target =
            length_ * std::exp(variation_ * (3 * unitFloat(hashOf(idOf(first, second))) - 1.5F));
        const auto [shorter, longer] = std::minmax(first.segment.length, second.segment.length);
        if (longer + shorter / 2 >= target) {
            return forbidden;
        }
        const Growing both = joined(first, second);
        const Vec3 out(std::sin(both.facing), 0, std::cos(both.facing));
        Eigen::AlignedBox2f spread;
        for (int vertex = both.segment.begin; vertex < both.segment.end; ++vertex) {
            const Vec3 offset = line_.at(vertex) - line_.at(both.segment.begin);
            spread.extend(Vec2(offset.dot(out), offset.y()));
        }
        if (both.turn > angle_ || spread.sizes().x() > width_ || spread.sizes().y() > climb_) {
            return forbidden;
        }
        // The jitter keeps an even wall from joining in one long wave from its end.
        const Hash pair = hashOf(first.segment.id, second.segment.id);
        return {both.segment.length / length_ + both.turn + 0.2F * unitFloat(pair), pair};
    }

    const EdgeLine& line_;
    bool byGround_;
    float length_;
    float width_;
    float climb_;
    float angle_;
    float variation_;
};

StageOutput run(const StageInput& input) {
    const Settings settings = table().read(input.values);
    const Results& before = input.before;
    const auto& parts =
        before.has(products::runs) ? before.at(products::runs) : before.at(products::segments);
    return withChains(input, products::runs, [&](std::size_t region, std::size_t line) {
        return RunJoiner(before.at(products::edges)[region][line], settings,
                         unitsOf(input, before.at(products::regions)[region]),
                         namesByGround(before))
            .join(parts[region][line]);
    });
}

Overlay draw(const StageInput& input, const Results& made, ViewChoice /*choice*/) {
    Overlay overlay = drawChains(made, made.at(products::runs));
    for (const Chain& chain : endToEnd(made.shared(products::runs))) {
        for (const LineSegment& segment : chain.segments) {
            addSlab(overlay, input.scene, segment.ground.faceBox(), colourOfId(segment.id));
        }
    }
    return overlay;
}

/// A join changes the choices only of the runs beside it, in each of a few rounds.
Reach reach(const Units& units, const Values& values) {
    constexpr float lengths = 12;
    return {.alongLines = lengths * units.metres(table().read(values).length)};
}

} // namespace

StageType type() {
    return {
        .id = "runs",
        .label = QT_TRANSLATE_NOOP("Declarations", "Merge into runs"),
        .help = QT_TRANSLATE_NOOP(
            "Declarations", "Joins neighbouring segments until none can. Each run becomes a rock."),
        .itemName = QT_TRANSLATE_NOOP("Declarations", "runs"),
        .needs = {&products::edges, &products::segments},
        .reads = {&products::runs, &products::formations},
        .makes = {&products::runs},
        .parameters = table().parameters(),
        .run = run,
        .draw = draw,
        .reach = reach};
}

} // namespace scarp::stages::runs
