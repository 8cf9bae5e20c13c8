#pragma once

#include "core/params/parameter.h"

#include <QString>

#include <optional>

// Values as the user reads and types them. A decimal comma is accepted in every locale.
namespace scarp::ui {

/// The number of an int, double, Length or Area.
double amountOf(const Value& value);

/// `value` with another number, and the same type and unit.
Value withAmount(Value value, double amount);

/// To so many significant digits.
double toDigits(double amount, int digits);

/// That of a Length or an Area.
std::optional<LengthUnit> unitOf(const Value& value);

/// The same Length or Area in another unit.
Value inUnit(const Value& value, LengthUnit unit, const Units& units);

QString unitText(LengthUnit unit, bool squared);

/// What follows a plain number, such as "°" or " m".
QString unitSuffix(const Parameter& parameter);

/// A bare number keeps the unit of `current`. Throws an Error that says what was expected.
Value parseTyped(const Parameter& parameter, const QString& typed, const Value& current);

QString stepsText(const Parameter& parameter, const Steps& steps);

/// Takes commas, semicolons or spaces between the steps. Throws as parseTyped does.
Steps parseTypedSteps(const Parameter& parameter, const QString& typed);

} // namespace scarp::ui
