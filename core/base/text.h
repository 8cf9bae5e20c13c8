#pragma once

#include <charconv>
#include <concepts>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace scarp {

std::string_view trimmed(std::string_view text);
std::string lowerCase(std::string_view text);
std::string inQuotes(std::string_view text);

/// The trimmed parts between any of `separators`; empty parts are kept.
std::vector<std::string_view> split(std::string_view text, std::string_view separators);
std::string joined(const std::vector<std::string>& parts, std::string_view separator);

/// Reads the number that `text` starts with. Apple's std::from_chars takes only integers.
std::from_chars_result readNumber(std::string_view text, float& number);
std::from_chars_result readNumber(std::string_view text, double& number);

template <std::integral Whole>
std::from_chars_result readNumber(std::string_view text, Whole& number, int base = 10) {
    return std::from_chars(text.data(), text.data() + text.size(), number, base);
}

/// A finite number with a decimal point, whatever the locale.
std::optional<double> parseNumber(std::string_view text);

/// The shortest text that reads back as the same value, whatever the locale.
std::string formatNumber(double value);
std::string formatNumber(float value);

/// Rounded to `decimals`, without trailing zeros.
std::string formatRounded(double value, int decimals);

/// Sixteen lower-case hex digits.
std::string formatId(std::uint64_t id);

/// The candidate that is the fewest typing slips away from `word`.
std::string nearestWord(std::string_view word, const std::vector<std::string>& candidates);

} // namespace scarp
