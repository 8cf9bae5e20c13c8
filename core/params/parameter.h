#pragma once

#include "core/base/hash.h"
#include "core/params/value.h"

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace scarp {

constexpr std::size_t maxSteps = 32;

struct Range {
    double low = 0;
    double high = 0;
};

/// For a length or area that may be zero, and one that may not.
constexpr Range anySize{0, 1e8};
constexpr Range positiveSize{0.001, 1e8};

/// The one declaration of a setting. The panel, files, --set, help and validation all read it.
struct Parameter {
    std::string key; ///< Stored in files and typed in scripts: never rename one.
    std::string label;
    std::string help;      ///< Says what more and less of it do.
    std::string unit = {}; ///< Of a plain number; lengths and areas carry their own.
    Range limits = {};     ///< Of the number, in whatever unit it is given.
    Range slider = {};     ///< Where dragging stops; in rock sizes for lengths and areas.
    std::vector<std::string> choices = {};
    Value defaultValue = {}; ///< Also fixes the type.

    /// For a step array: what "auto" comes to on one map, so that its editor can show it.
    Steps (*automaticSteps)(const Units& units) = nullptr;

    /// For one that another of its stage's settings can put out of use; or empty.
    std::function<bool(const Values&)> usedWith = {};

    bool isUsed(const Values& values) const { return !usedWith || usedWith(values); }
};

/// Throws an Error that says what was expected, for the caller to prefix with the setting's name.
Value parseValue(const Parameter& parameter, std::string_view text);
bool parseSwitch(std::string_view text);

/// Text that parseValue reads back exactly.
std::string formatValue(const Parameter& parameter, const Value& value);

/// Such as "degrees, 1 to 89".
std::string describeRange(const Parameter& parameter);

std::string unitName(LengthUnit unit);
Hash hashValues(const std::vector<Parameter>& parameters, const Values& values);

} // namespace scarp
