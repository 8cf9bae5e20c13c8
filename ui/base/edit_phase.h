#pragma once

namespace scarp::ui {

/// A drag reports many values and then a last one; any other edit reports just the last.
/// A drag that is cancelled ends on the value it began with.
enum class EditPhase { Dragging, Done };

} // namespace scarp::ui
