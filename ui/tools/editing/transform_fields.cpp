#include "ui/tools/editing/transform_fields.h"

#include "ui/base/qt_text.h"
#include "ui/viewport/hud.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/number_field.h"
#include "ui/widgets/value_text.h"

#include <QGridLayout>

namespace scarp::ui {
namespace {

/// Degrees about Z, then X, then Y, as Unity and Godot turn.
Quat rotationOfAngles(const Eigen::Vector3d& angles) {
    return Eigen::AngleAxisf(radians(angles.y()), Vec3::UnitY()) *
           Eigen::AngleAxisf(radians(angles.x()), Vec3::UnitX()) *
           Eigen::AngleAxisf(radians(angles.z()), Vec3::UnitZ());
}

Eigen::Vector3d anglesOfRotation(const Quat& rotation) {
    const Eigen::Matrix3d turn = rotation.cast<double>().normalized().toRotationMatrix();
    const double level = std::hypot(turn(1, 0), turn(1, 1));
    // At the pole the turns about Y and Z are the same turn, so Y takes all of it.
    const bool isAtPole = level < 1e-5;
    return {degrees(std::atan2(-turn(1, 2), level)),
            degrees(isAtPole ? std::atan2(-turn(2, 0), turn(0, 0))
                             : std::atan2(turn(0, 2), turn(2, 2))),
            isAtPole ? 0 : degrees(std::atan2(turn(1, 0), turn(1, 1)))};
}

} // namespace

TransformFields::TransformFields(RockEditor& editor) : editor_(editor) {
    shown_.fill(Eigen::Vector3d::Zero());
    const std::array names{"position", "rotation", "scale"};
    const std::array labels{tr("Position"), tr("Rotation"), tr("Scale")};
    const std::array helps{
        tr("Metres from the first sample of the terrain, with Y up."),
        tr("Degrees about Z, then X, then Y."),
        tr("Times the mesh's own size. Several rocks and assemblies scale evenly.")};
    const std::array<Range, 3> limits{{{-1e9, 1e9}, {-360, 360}, {1e-4, 1e4}}};
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setSpacing(3);
    for (int axis = 0; axis < 3; ++axis) {
        grid->addWidget(plainLabel(QString(QChar('X' + axis)), axisColours.at(axis)), 0, axis + 1,
                        Qt::AlignHCenter);
        grid->setColumnStretch(axis + 1, 1);
    }
    for (const Row row : {Position, Rotation, Scale}) {
        grid->addWidget(plainLabel(labels.at(row)), row + 1, 0);
        for (int axis = 0; axis < 3; ++axis) {
            ScrubField* field = fields_.at(row).at(axis) = makeNumberField(
                QString("%1.%2").arg(names.at(row)).arg(QChar('x' + axis)),
                labels.at(row) + ' ' + QChar('X' + axis), helps.at(row), limits.at(row), "");
            field->setBarShown(false);
            grid->addWidget(field, row + 1, axis + 1);
            connect(field, &ScrubField::edited, this,
                    [this, row, axis](const Value& value, EditPhase phase) {
                        change(row, axis, std::get<double>(value), phase);
                    });
        }
    }
    connect(&editor, &RockEditor::changed, this, &TransformFields::refresh);
    refresh();
}

TransformFields::Numbers TransformFields::numbersOfSelection() const {
    const std::vector<Placement>& rocks = editor_.selected();
    const Eigen::Vector2d datum = editor_.scene().terrain->datumPlace();
    const auto inWorld = [&](const Vec3& place) -> Eigen::Vector3d {
        return place.cast<double>() + Eigen::Vector3d(datum.x(), 0, datum.y());
    };
    if (rocks.size() > 1) {
        Vec3 offsets = Vec3::Zero(); // From the first, so that the sum stays precise.
        for (const Placement& rock : rocks) {
            offsets += rock.position - rocks.front().position;
        }
        return {inWorld(rocks.front().position + offsets / static_cast<float>(rocks.size())),
                Eigen::Vector3d::Zero(), Eigen::Vector3d::Ones()};
    }
    const Placement& rock = rocks.front();
    // Several triples give one rotation, and the one that was typed should stay.
    const bool isAsShown = rotationOfAngles(shown_[Rotation]).isApprox(rock.rotation, 1e-6F);
    return {inWorld(rock.position), isAsShown ? shown_[Rotation] : anglesOfRotation(rock.rotation),
            rock.scale.cast<double>()};
}

Placement TransformFields::changed(Placement rock, Row row, const Eigen::Vector3d& numbers) const {
    const Numbers& before = start_->numbers;
    const Eigen::Vector2d datum = editor_.scene().terrain->datumPlace();
    const Vec3 middle = (before[Position] - Eigen::Vector3d(datum.x(), 0, datum.y())).cast<float>();
    const bool isAlone = start_->rocks.size() == 1;
    if (row == Position) {
        rock.position = (rock.position.cast<double>() + numbers - before[Position]).cast<float>();
    } else if (isAlone && row == Rotation) {
        rock.rotation = rotationOfAngles(numbers);
    } else if (isAlone) {
        rock.scale = numbers.cast<float>();
    } else if (row == Rotation) {
        rock.position = middle + rotationOfAngles(numbers) * (rock.position - middle);
        rock.rotation = (rotationOfAngles(numbers) * rock.rotation).normalized();
    } else {
        rock.position = middle + static_cast<float>(numbers.x()) * (rock.position - middle);
        rock.scale *= static_cast<float>(numbers.x());
    }
    return rock;
}

void TransformFields::change(Row row, int axis, double number, EditPhase phase) {
    if (!start_ && editor_.selected().empty()) {
        return;
    }
    if (!start_) {
        start_ = {editor_.selected(), editor_.project().edits, shown_};
    }
    const std::vector<Placement>& rocks = start_->rocks;
    const bool isTakenBack = fields_.at(row).at(axis)->wasDragCancelled();
    Eigen::Vector3d numbers = start_->numbers.at(row);
    numbers[axis] = number;
    if (row == Scale && editor_.isReady() &&
        (rocks.size() > 1 || editor_.library()[rocks.front().prefab]->isAssembly())) {
        numbers.setConstant(number);
    }
    shown_.at(row) = numbers;
    const std::array names{tr("Move Rocks"), tr("Rotate Rocks"), tr("Scale Rocks")};
    editor_.edit(
        names.at(row),
        [&](EditWriter& writer, Project& project) {
            project.edits = start_->edits;
            for (const Placement& rock :
                 isTakenBack ? std::span<const Placement>() : std::span(rocks)) {
                writer.change(rock, changed(rock, row, numbers));
            }
            return editor_.selection();
        },
        phase);
    if (phase == EditPhase::Done) {
        start_.reset();
        refresh();
    }
}

void TransformFields::refresh() {
    if (start_) {
        return;
    }
    const bool hasRocks = !editor_.selected().empty();
    setEnabled(hasRocks);
    if (hasRocks) {
        shown_ = numbersOfSelection();
    }
    const double reach = 2 * editor_.layer().rockSize;
    for (const Row row : {Position, Rotation, Scale}) {
        for (int axis = 0; axis < 3; ++axis) {
            const double exact = shown_.at(row)[axis];
            const double number = row == Scale ? toDigits(exact, 4) : std::round(100 * exact) / 100;
            // A drag reaches this far, and Backspace gives the second.
            const std::array<std::pair<Range, double>, 3> scales{
                {{{number - reach, number + reach}, number},
                 {{-180, 180}, 0},
                 {{number / 4, 3 * number}, 1}}};
            ScrubField* field = fields_.at(row).at(axis);
            field->setScale(scales.at(row).first, scales.at(row).second);
            field->setValue(number);
            field->setStandIn(hasRocks ? QString() : "–");
        }
    }
}

} // namespace scarp::ui
