#pragma once

#include "core/io/terrain/heightmap.h"
#include "ui/dialogs/import/import_fields.h"

#include <QWidget>

class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;

namespace scarp::ui {

class ValueEditor;

/// Fields for the terrain options that apply to a file.
class ImportForm : public QWidget {
    Q_OBJECT

public:
    ImportForm(const HeightmapOptions& options, bool isTileSet);

    /// Only what the user has chosen: the rest stays the file's to say, also when it changes.
    const HeightmapOptions& options() const { return state_.chosen; }

    /// With a tile set's layout, so that a tile that is added later moves no mark.
    HeightmapOptions optionsToKeep() const;

    /// Shows what a reading took for the options that the user left open.
    void showReading(const LoadedHeightmap& loaded);

    /// Back to the file's own values and the guesses.
    void reset();

signals:
    void changed();

private:
    void makeFields();
    void refresh();

    ImportState state_;
    QFormLayout* form_;
    QComboBox* convention_;
    QLineEdit* channel_;
    QLabel* metresNote_;
    std::vector<std::pair<ImportField, ValueEditor*>> fields_;
};

} // namespace scarp::ui
