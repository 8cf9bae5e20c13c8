#include "core/base/phrase.h"

#include "core/base/text.h"

#include <algorithm>

namespace scarp {

std::string Phrase::filledInto(const std::string& translation, char decimalPoint) const {
    std::string text;
    for (std::size_t at = 0; at < translation.size(); ++at) {
        const int index = translation[at] == '%' ? translation[at + 1] - '1' : -1;
        if (index < 0 || index >= std::ssize(arguments)) {
            text += translation[at];
            continue;
        }
        ++at;
        if (const auto* number = std::get_if<double>(&arguments[index])) {
            std::string digits = formatRounded(*number, 2);
            std::replace(digits.begin(), digits.end(), '.', decimalPoint);
            text += digits;
        } else {
            text += std::get<std::string>(arguments[index]);
        }
    }
    return text;
}

} // namespace scarp
