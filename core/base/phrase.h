#pragma once

#include <QtGlobal> // QT_TRANSLATE_NOOP

#include <string>
#include <variant>
#include <vector>

namespace scarp {

/// A text that core puts together and the window translates.
struct Phrase {
    /// Numbers show at most two decimals. Strings are not translated.
    using Argument = std::variant<double, std::string>;

    std::string pattern; ///< Marked in the context "Declarations"; %1 to %9 take the arguments.
    std::vector<Argument> arguments = {};

    bool operator==(const Phrase&) const = default;

    std::string english() const { return filledInto(pattern, '.'); }

    /// A translation of the pattern, with the arguments in their places.
    std::string filledInto(const std::string& translation, char decimalPoint) const;
};

} // namespace scarp
