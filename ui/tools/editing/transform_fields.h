#pragma once

#include "ui/tools/editing/rock_editor.h"

#include <QWidget>

namespace scarp::ui {

class ScrubField;

/// The position, rotation and scale of the selected rock, to type or drag. Several rocks move, turn
/// and grow as one about their middle, so their rotation and scale count from how they are now.
class TransformFields : public QWidget {
    Q_OBJECT

public:
    explicit TransformFields(RockEditor& editor);

private:
    enum Row { Position, Rotation, Scale };

    using Numbers = std::array<Eigen::Vector3d, 3>; ///< By row: metres, degrees and factors.

    /// How things were when a drag or a typed change began.
    struct Start {
        std::vector<Placement> rocks;
        HandEdits edits;
        Numbers numbers;
    };

    Numbers numbersOfSelection() const;
    void change(Row row, int axis, double number, EditPhase phase);
    Placement changed(Placement rock, Row row, const Eigen::Vector3d& numbers) const;
    void refresh();

    RockEditor& editor_;
    std::array<std::array<ScrubField*, 3>, 3> fields_{};
    Numbers shown_;
    std::optional<Start> start_;
};

} // namespace scarp::ui
