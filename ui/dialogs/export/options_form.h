#pragma once

#include "core/io/project/export_json.h"
#include "core/level/layer.h"

#include <QWidget>

#include <array>

class QCheckBox;
class QComboBox;
class QGridLayout;
class QLabel;
class QPushButton;

namespace scarp::ui {

class ScrubField;

/// The export dialog's options: where the terrain stands, and what goes along with the rocks.
class ExportOptionsForm : public QWidget {
    Q_OBJECT

public:
    /// The layers must outlive it. Only a terrain that `mayBePadded` by Unreal gets that choice.
    ExportOptionsForm(const std::array<double, 3>& origin, const std::vector<Layer>& layers,
                      bool mayBePadded);

    void readFrom(const ExportSetup& setup);

    /// Shows the terrain's place in this engine's axes and unit.
    void setEngine(Engine engine);

    /// Greys out the options that none of these files takes.
    void setFiles(const std::vector<Path>& files);

    /// Sets the options that are not paths.
    void writeTo(ExportSetup& setup) const;

    bool wantsRockMask() const;
    bool wantsCellFiles() const;
    const std::array<double, 3>& origin() const { return origin_; }

signals:
    void changed();

private:
    QCheckBox* addSwitch(const char* name, const QString& text, const QString& tip);
    void addPaddingChoice();
    void addRulesButton(const std::vector<Layer>& layers);
    void setRules(std::vector<ExportRule> rules);

    Engine engine_ = Engine::None;
    bool mayBePadded_;
    std::vector<ExportRule> rules_;
    std::array<double, 3> origin_;
    QGridLayout* grid_;
    QLabel* positionLabel_;
    std::array<ScrubField*, 3> position_{};
    QCheckBox* cells_;
    ScrubField* cellSize_;
    QCheckBox* cellFiles_;
    QCheckBox* byLayer_;
    QCheckBox* locators_;
    QCheckBox* terrainMesh_;
    QCheckBox* rockMask_;
    QPushButton* editRules_ = nullptr;
    QComboBox* padding_ = nullptr;
};

} // namespace scarp::ui
