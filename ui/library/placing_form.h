#pragma once

#include "ui/library/trait_editor.h"

class QGridLayout;

namespace scarp::ui {

class ScrubField;

/// The traits that decide where and how the selected prefabs are placed.
class PlacingForm : public QWidget {
    Q_OBJECT

public:
    explicit PlacingForm(TraitEditor& editor);

private:
    using Limit = std::optional<double> PrefabTraits::*;
    using Start = std::function<double(const TraitEditor::Entry&)>;

    void addWeight();
    void addLimit(const Parameter& parameter, Limit limit, const Start& start,
                  const QString& unset);
    void addAxes();
    void addRoles();
    void addRow(QWidget* label, QWidget* field);
    void onEdit(ScrubField* field, const std::function<void(PrefabTraits&, double)>& set);

    TraitEditor& editor_;
    QGridLayout* grid_;
};

} // namespace scarp::ui
