#pragma once

#include "core/params/parameter.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace scarp {

struct StageType;

constexpr std::size_t maxStages = 64;

struct Stage {
    const StageType* type = nullptr;
    std::string id; ///< The type's id, or that and a number for a repeat: cut, cut2.
    Values values;  ///< One per parameter of the type.
    bool bypassed = false;

    bool operator==(const Stage&) const = default;

    /// Throws an Error that names the nearest key, for one that the stage lacks.
    std::size_t indexOf(std::string_view key) const;

    /// Sets a parameter, or "bypass", from text. Throws an Error that names the setting.
    void set(std::string_view key, std::string_view text);
};

struct Recipe {
    std::vector<Stage> stages;

    bool operator==(const Recipe&) const = default;

    /// Throws an Error that names the nearest id, for one that the recipe lacks.
    std::size_t indexOf(std::string_view id) const;

    /// Applies text such as "cut.steps=6,4,2,1" or "rubble.bypass=false".
    void set(std::string_view assignment);

    /// A stage at its defaults, with an id that is free here. It is not added.
    Stage newStage(const StageType& type) const;

    /// Why the stages cannot work in this order, if so. Missing stages are only warned of, later.
    std::optional<std::string> orderProblem() const;

    /// The last index at which a stage of this type fits the order, if any does.
    std::optional<std::size_t> placeFor(const StageType& type) const;
};

} // namespace scarp
