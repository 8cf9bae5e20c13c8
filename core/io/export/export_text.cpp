#include "core/io/export/export_text.h"

#include "core/base/parallel.h"
#include "core/base/text.h"

#include <QString>

#include <algorithm>
#include <array>
#include <charconv>
#include <limits>

namespace scarp {
namespace {

template <class Real>
void appendFixed(std::string& text, Real number) {
    using Limits = std::numeric_limits<Real>;
    std::array<char, Limits::max_exponent10 + 2 * Limits::max_digits10> digits; // NOLINT: filled.
    // Adding zero turns -0 into 0.
    const auto end = std::to_chars(digits.data(), digits.data() + digits.size(), number + Real(0),
                                   std::chars_format::fixed);
    text.append(digits.data(), static_cast<std::size_t>(end.ptr - digits.data()));
}

} // namespace

void appendDecimal(std::string& text, float number) {
    appendFixed(text, number);
}

void appendDecimal(std::string& text, double number) {
    appendFixed(text, number);
}

void appendRockId(std::string& text, Hash id) {
    constexpr std::string_view hexDigits = "0123456789abcdef";
    std::array<char, 16> digits{};
    for (std::size_t place = digits.size(); place > 0; --place, id >>= 4U) {
        digits[place - 1] = hexDigits[id & 15U];
    }
    text.append(digits.data(), digits.size());
}

void appendFormationId(std::string& text, const Placement& rock) {
    if (rock.formation != 0) {
        appendRockId(text, rock.formation);
    }
}

void appendEach(std::string& text, std::size_t count, std::string_view separator,
                const std::function<void(std::string&, std::size_t)>& append) {
    // A wave at a time, so that the text is in memory once.
    constexpr std::size_t perChunk = 512;
    constexpr std::size_t perWave = 64 * perChunk;
    const std::size_t start = text.size();
    for (std::size_t wave = 0; wave < count; wave += perWave) {
        if (wave == perWave) {
            const std::size_t bytesPerItem = (text.size() - start) / perWave + 1;
            text.reserve(start + count * bytesPerItem / 8 * 9);
        }
        const std::size_t chunks = (std::min(perWave, count - wave) + perChunk - 1) / perChunk;
        const auto parts = parallelMap(chunks, CancelFlag::current(), [&](std::size_t chunk) {
            std::string part;
            const std::size_t first = wave + chunk * perChunk;
            for (std::size_t item = first; item < std::min(first + perChunk, count); ++item) {
                append(part.append(item > 0 ? separator : ""), item);
            }
            return part;
        });
        for (const std::string& part : parts) {
            text += part;
        }
    }
}

std::string asValidUtf8(std::string_view text) {
    return QString::fromUtf8(text.data(), std::ssize(text)).toStdString();
}

std::string identifierOf(std::string_view name) {
    constexpr std::size_t longest = 64; // It also names files.
    const auto isDigit = [](char letter) { return letter >= '0' && letter <= '9'; };
    std::string plain;
    for (const char letter : name.substr(0, longest)) {
        const bool isLetter = (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z');
        plain += isLetter || isDigit(letter) ? letter : '_';
    }
    if (plain.empty() || isDigit(plain.front())) {
        plain.insert(plain.begin(), '_');
    }
    return plain == name ? plain : plain + '_' + formatId(hashText(name)).substr(0, 8);
}

} // namespace scarp
