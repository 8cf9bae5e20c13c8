#include "ui/dialogs/export/format_list.h"

#include "core/io/export/export.h"
#include "ui/base/qt_text.h"
#include "ui/dialogs/export/advice.h"
#include "ui/widgets/controls.h"

#include <QCheckBox>

namespace scarp::ui {

FormatList::FormatList() {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setVerticalSpacing(5);
    grid->setColumnStretch(1, 1);
    for (const ExportFormat& format : exportFormats()) {
        const int line = static_cast<int>(rows_.size());
        const Row& row =
            rows_.emplace_back(Row{format.extension, new QCheckBox(declaredText(format.label)),
                                   plainLabel({}, theme::dimText)});
        row.box->setObjectName(QString("format") + format.extension);
        grid->addWidget(row.box, line, 0);
        grid->addWidget(row.advice, line, 1);
        connect(row.box, &QCheckBox::toggled, this, &FormatList::changed);
    }
}

void FormatList::setEngine(Engine engine) {
    for (const Row& row : rows_) {
        row.advice->setText(formatAdvice(engine, row.extension));
        row.box->setEnabled(!row.advice->text().isEmpty());
        row.box->setChecked(row.box->isChecked() && row.box->isEnabled());
    }
}

FormatList::Extensions FormatList::ticked() const {
    Extensions extensions;
    for (const Row& row : rows_) {
        if (row.box->isChecked()) {
            extensions.push_back(row.extension);
        }
    }
    return extensions;
}

bool FormatList::isTicked(const std::string& extension) const {
    return std::ranges::any_of(
        rows_, [&](const Row& row) { return row.extension == extension && row.box->isChecked(); });
}

void FormatList::tickOnly(const Extensions& extensions) {
    for (const Row& row : rows_) {
        row.box->setChecked(std::ranges::find(extensions, row.extension) != extensions.end());
        row.box->setEnabled(row.box->isEnabled() || row.box->isChecked());
    }
}

} // namespace scarp::ui
