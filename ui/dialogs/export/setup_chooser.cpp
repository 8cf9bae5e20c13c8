#include "ui/dialogs/export/setup_chooser.h"

#include "ui/base/qt_text.h"
#include "ui/widgets/controls.h"

#include <QHBoxLayout>
#include <QLineEdit>
#include <QToolButton>

namespace scarp::ui {

SetupChooser::SetupChooser()
    : list_(new ChoiceBox("exportSetup")), name_(new QLineEdit),
      remove_(
          iconButton("remove", tr("Remove this set-up. Its files stay on disk."), "removeSetup")) {
    list_->setToolTip(plainTip(tr("A project keeps a set-up for each place that its rocks go to. "
                                  "Export Again runs them all.")));
    list_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    name_->setObjectName("setupName");
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 0, 0);
    row->addWidget(plainLabel(tr("Set-up")));
    row->addWidget(list_, 1);
    row->addWidget(plainLabel(tr("Name")));
    row->addWidget(name_, 1);
    row->addWidget(remove_);
    connect(list_, &QComboBox::activated, this, &SetupChooser::picked);
    connect(remove_, &QToolButton::clicked, this, &SetupChooser::removalWanted);
}

void SetupChooser::setSetups(const std::vector<ExportSetup>& setups) {
    list_->clear();
    for (int index = 0; index < std::ssize(setups); ++index) {
        const ExportSetup& setup = setups[index];
        if (setup.hasOutputs()) {
            list_->addItem(toText(setup.label()) + " (" +
                               nativeText(setup.outputs().front().filename()) + ')',
                           index);
        }
    }
    list_->addItem(tr("New set-up"));
}

std::optional<std::size_t> SetupChooser::chosen() const {
    const QVariant index = list_->currentData();
    return index.isValid() ? std::optional<std::size_t>(index.toInt()) : std::nullopt;
}

void SetupChooser::choose(std::optional<std::size_t> index, const std::string& name) {
    list_->setCurrentIndex(index ? list_->findData(static_cast<int>(*index)) : list_->count() - 1);
    name_->setText(toText(name));
    remove_->setEnabled(index.has_value());
}

std::string SetupChooser::name() const {
    return name_->text().trimmed().toStdString();
}

void SetupChooser::setEngine(Engine engine) {
    name_->setPlaceholderText(toText(std::string(nameOf(engine))));
}

} // namespace scarp::ui
