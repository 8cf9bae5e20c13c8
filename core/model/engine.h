#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <string_view>

namespace scarp {

/// Where rocks are going. None is Scarp's own frame.
enum class Engine { None, Unity, Unreal, Godot, Blender };

/// As files and the command line spell them, in the order of Engine.
constexpr std::array<std::string_view, 5> engineNames{"none", "unity", "unreal", "godot",
                                                      "blender"};

constexpr std::string_view nameOf(Engine engine) {
    return engineNames.at(static_cast<std::size_t>(engine));
}

constexpr std::optional<Engine> engineNamed(std::string_view name) {
    const auto found = std::ranges::find(engineNames, name);
    return found != engineNames.end()
               ? std::optional(static_cast<Engine>(found - engineNames.begin()))
               : std::nullopt;
}

} // namespace scarp
