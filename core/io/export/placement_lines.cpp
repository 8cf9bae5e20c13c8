#include "core/io/export/placement_lines.h"

#include "core/io/export/changes.h"

#include <charconv>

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
               (take("}") ||
                (takeWord(R"(, "role": ")") && takeWord(R"(, "formation": ")") && take("}")));
    }

private:
    /// Letters and digits, up to and with the closing quote.
    bool takeWord(std::string_view before) {
        return take(before) &&
               take(rest_.substr(
                   0, rest_.find_first_not_of("0123456789abcdefghijklmnopqrstuvwxyz"))) &&
               take("\"");
    }

    bool takeId(Hash& id) {
        const std::string_view digits = rest_.substr(0, rest_.find('"'));
        const std::optional<Hash> parsed = parseRockId(digits);
        id = parsed.value_or(0);
        return parsed && take(digits);
    }

    template <class Number>
    bool takeNumber(Number& number) {
        const auto [end, error] =
            std::from_chars(rest_.data(), rest_.data() + rest_.size(), number);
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
