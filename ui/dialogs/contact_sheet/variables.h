#pragma once

#include "core/level/layer.h"
#include "core/params/parameter.h"

#include <QString>

namespace scarp::ui {

/// A number of a layer that a contact sheet can vary.
struct Variable {
    QString label;
    Parameter parameter;
    std::function<Value(const Layer&)> get;
    std::function<void(Layer&, const Value&)> set;
};

/// The seed, the rock size, and the numbers of the stages that are in use.
std::vector<Variable> variablesOf(const Layer& layer);

/// Seeds from the layer's own on, or else a spread over what the variable's slider reaches.
std::vector<Value> usualValuesOf(const Variable& variable, const Layer& layer, const Units& units,
                                 int count);

} // namespace scarp::ui
