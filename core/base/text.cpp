#include "core/base/text.h"

#include <fast_float/fast_float.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

namespace scarp {
namespace {

template <class Real>
std::string shortestText(Real value) {
    std::array<char, 64> buffer{};
    const bool plain = value == 0 || (std::abs(value) >= 1e-6 && std::abs(value) < 1e15);
    const auto format = plain ? std::chars_format::fixed : std::chars_format::general;
    // Adding zero turns -0 into 0.
    const auto end =
        std::to_chars(buffer.data(), buffer.data() + buffer.size(), value + Real(0), format);
    return {buffer.data(), end.ptr};
}

template <class Real>
std::from_chars_result readReal(std::string_view text, Real& number) {
    const auto [end, error] =
        fast_float::from_chars(text.data(), text.data() + text.size(), number);
    // Debian 12's version reads too large a number as infinity, with no error.
    const bool overflowed = error == std::errc() && std::isinf(number) && end[-1] <= '9';
    return {end, overflowed ? std::errc::result_out_of_range : error};
}

std::size_t editDistance(std::string_view from, std::string_view to) {
    std::vector<std::size_t> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : from) {
        std::size_t diagonal = row[0]++;
        for (std::size_t at = 1; at < row.size(); ++at) {
            const std::size_t replaced = diagonal + (letter == to[at - 1] ? 0 : 1);
            diagonal = row[at];
            row[at] = std::min({replaced, row[at] + 1, row[at - 1] + 1});
        }
    }
    return row.back();
}

} // namespace

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n";
    const std::size_t first = text.find_first_not_of(blanks);
    if (first == std::string_view::npos) {
        return {};
    }
    return text.substr(first, text.find_last_not_of(blanks) - first + 1);
}

std::string lowerCase(std::string_view text) {
    std::string lower(text);
    for (char& letter : lower) {
        if (letter >= 'A' && letter <= 'Z') {
            letter = static_cast<char>(letter - 'A' + 'a');
        }
    }
    return lower;
}

std::string inQuotes(std::string_view text) {
    return '"' + std::string(text) + '"';
}

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> parts;
    while (true) {
        const std::size_t end = text.find_first_of(separators);
        parts.push_back(trimmed(text.substr(0, end)));
        if (end == std::string_view::npos) {
            return parts;
        }
        text.remove_prefix(end + 1);
    }
}

std::string joined(const std::vector<std::string>& parts, std::string_view separator) {
    std::string text;
    for (std::size_t index = 0; index < parts.size(); ++index) {
        text += index > 0 ? separator : "";
        text += parts[index];
    }
    return text;
}

std::from_chars_result readNumber(std::string_view text, float& number) {
    return readReal(text, number);
}

std::from_chars_result readNumber(std::string_view text, double& number) {
    return readReal(text, number);
}

std::optional<double> parseNumber(std::string_view text) {
    text = trimmed(text);
    if (text.starts_with('+')) {
        text.remove_prefix(1);
    }
    double value = 0;
    const auto [end, error] = readNumber(text, value);
    const bool isNumber = error == std::errc() && end == text.data() + text.size();
    return isNumber && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

std::string formatNumber(double value) {
    return shortestText(value);
}

std::string formatNumber(float value) {
    return shortestText(value);
}

std::string formatRounded(double value, int decimals) {
    const double factor = std::pow(10.0, decimals);
    return shortestText(std::round(value * factor) / factor);
}

std::string formatId(std::uint64_t id) {
    std::array<char, 16> digits{};
    const auto end = std::to_chars(digits.data(), digits.data() + digits.size(), id, 16);
    const std::string text(digits.data(), end.ptr);
    return std::string(digits.size() - text.size(), '0') + text;
}

std::string nearestWord(std::string_view word, const std::vector<std::string>& candidates) {
    const std::string lower = lowerCase(word.substr(0, 100));
    const auto nearest = std::min_element(
        candidates.begin(), candidates.end(), [&](const auto& first, const auto& second) {
            return editDistance(lower, first) < editDistance(lower, second);
        });
    return nearest == candidates.end() ? std::string() : *nearest;
}

} // namespace scarp
