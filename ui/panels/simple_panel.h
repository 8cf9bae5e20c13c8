#pragma once

#include "ui/document/document.h"

#include <QWidget>

class QGridLayout;

namespace scarp::ui {

/// The settings that decide most of the look, above the gallery.
class SimplePanel : public QWidget {
    Q_OBJECT

public:
    SimplePanel(Document& document, QWidget* gallery);

private:
    void addRow(QWidget* field, QWidget* beside = nullptr);
    void addStageField(const char* label, const std::string& typeId, const std::string& key);

    Document& document_;
    QGridLayout* grid_;
};

} // namespace scarp::ui
