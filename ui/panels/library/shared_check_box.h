#pragma once

#include <QCheckBox>

namespace scarp::ui {

/// Stands for several prefabs, which may disagree. A click then turns it on for all.
class SharedCheckBox : public QCheckBox {
public:
    SharedCheckBox(const QString& label, const QString& objectName, const QString& tip)
        : QCheckBox(label) {
        setObjectName(objectName);
        setToolTip(tip);
    }

    /// The first prefab's state, and whether the others differ.
    void display(std::pair<bool, bool> common) {
        const auto [on, mixed] = common;
        setCheckState(mixed ? Qt::PartiallyChecked : on ? Qt::Checked : Qt::Unchecked);
    }

protected:
    void nextCheckState() override {
        setCheckState(checkState() == Qt::Checked ? Qt::Unchecked : Qt::Checked);
    }
};

} // namespace scarp::ui
