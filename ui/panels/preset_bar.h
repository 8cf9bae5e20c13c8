#pragma once

#include "ui/document/document.h"
#include "ui/document/preset_library.h"

#include <QWidget>

class QComboBox;

namespace scarp::ui {

class LiveResult;

// Controls that edit the document and follow it.
QWidget* rockSizeControl(const QString& objectName, Document& document);
QWidget* seedControl(const QString& objectName, Document& document);
QWidget* rerollButton(const QString& objectName, Document& document);

QWidget* keepRockSizeControl(const QString& objectName, PresetLibrary& presets);

/// The three settings that stay at hand beside the stage list: preset, rock size and seed.
class PresetBar : public QWidget {
    Q_OBJECT

public:
    PresetBar(Document& document, const LiveResult& result, PresetLibrary& presets);

private:
    void refill();
    void refresh();

    Document& document_;
    const PresetLibrary& presets_;
    QComboBox* preset_;
};

} // namespace scarp::ui
