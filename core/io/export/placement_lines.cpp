#include "core/io/export/placement_lines.h"

#include "core/base/text.h"
#include "core/io/export/changes.h"

namespace scarp {
namespace {

/// Each `take` moves past what it names, or returns false.
class LineScanner {
public:
    explicit LineScanner(std::string_view text) : rest_(text) {}

    std::string_view rest() const { return rest_; }

    bool take(std::string_view word) {
        const bool found = rest_.starts_with(word);
        rest_.remove_prefix(found ? word.size() : 0);
        return found;
    }

    void skipBlanks() {
        rest_.remove_prefix(std::min(rest_.size(), rest_.find_first_not_of(" \r\n")));
    }

    bool takeRock(ListedRock& rock) {
        std::array<std::int64_t, 2> cell{};
        return take(R"({"id": ")") && takeId(rock.id) && take(R"(", "prefab": )") &&
               takeNumber(rock.prefab) && takeList(R"(, "position": [)", rock.pose.position) &&
               takeList(R"(, "rotation": [)", rock.pose.rotation) &&
               takeList(R"(, "scale": [)", rock.pose.scale) &&
               (!rest_.starts_with(R"(, "cell")") || takeList(R"(, "cell": [)", cell)) &&
               (take("}") || (takeOrigin(rock) && take("}")));
    }

private:
    bool takeOrigin(ListedRock& rock) {
        std::string_view role;
        std::string_view formation;
        std::string_view layer;
        const bool found = takeText(R"(, "role": ")", role) &&
                           takeText(R"(, "formation": ")", formation) &&
                           (rest_.starts_with('}') || takeText(R"(, "layer": ")", layer));
        rock.role = roleNamed(role).value_or(RockRole::Face);
        rock.formation = parseRockId(formation).value_or(0);
        rock.layer = layer;
        return found;
    }

    /// Text without escapes, up to and with the closing quote.
    bool takeText(std::string_view before, std::string_view& text) {
        if (!take(before)) {
            return false;
        }
        text = rest_.substr(0, rest_.find_first_of("\"\\\n"));
        return take(text) && take("\"");
    }

    bool takeId(Hash& id) {
        const std::string_view digits = rest_.substr(0, rest_.find('"'));
        const std::optional<Hash> parsed = parseRockId(digits);
        id = parsed.value_or(0);
        return parsed && take(digits);
    }

    template <class Number>
    bool takeNumber(Number& number) {
        const auto [end, error] = readNumber(rest_, number);
        rest_.remove_prefix(end - rest_.data());
        return error == std::errc();
    }

    template <class Numbers>
    bool takeList(std::string_view before, Numbers& numbers) {
        for (auto& number : numbers) {
            if (!take(before) || !takeNumber(number)) {
                return false;
            }
            before = ", ";
        }
        return take("]");
    }

    std::string_view rest_;
};

} // namespace

std::optional<PlacementLines> scanPlacementLines(std::string_view text) {
    constexpr std::string_view opening = "\n  \"rocks\": [";
    constexpr std::size_t usualLineLength = 150; // A little under, so the list need not grow.
    const std::size_t found = text.find(opening);
    if (found == std::string_view::npos) {
        return std::nullopt;
    }
    const std::size_t start = found + opening.size();
    LineScanner scanner(text.substr(start));
    PlacementLines lines;
    lines.rocks.reserve(text.size() / usualLineLength);
    do {
        scanner.skipBlanks();
        if (!scanner.takeRock(lines.rocks.emplace_back())) {
            return std::nullopt;
        }
    } while (scanner.take(","));
    scanner.skipBlanks();
    if (!scanner.rest().starts_with(']')) {
        return std::nullopt;
    }
    lines.rest.append(text.substr(0, start)).append(scanner.rest());
    return lines;
}

} // namespace scarp
