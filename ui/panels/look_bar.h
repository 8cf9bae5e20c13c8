#pragma once

#include "ui/document/document.h"

#include <QWidget>

class QComboBox;

namespace scarp::ui {

class ScrubField;

/// The three settings that are always at hand: preset, rock size and seed.
class LookBar : public QWidget {
    Q_OBJECT

public:
    explicit LookBar(Document& document);

private:
    void refresh();
    void setSeed(int seed, EditPhase phase);

    Document& document_;
    QComboBox* preset_;
    ScrubField* rockSize_;
    ScrubField* seed_;
};

} // namespace scarp::ui
