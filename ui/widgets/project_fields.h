#pragma once

#include "ui/widgets/scrub_field.h"

// Fields for the settings that belong to a project and not to a stage.
namespace scarp::ui {

ScrubField* makeRockSizeField(const QString& objectName);
ScrubField* makeSeedField(const QString& objectName);

} // namespace scarp::ui
