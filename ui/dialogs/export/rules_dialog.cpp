#include "ui/dialogs/export/rules_dialog.h"

#include "ui/base/qt_text.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/scrub_field.h"
#include "ui/widgets/value_text.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QPushButton>
#include <QScrollArea>

namespace scarp::ui {

class RulesDialog::Row : public QWidget {
public:
    Row(const ExportRule& rule, const std::vector<std::pair<LayerId, QString>>& layers)
        : layer_(new ChoiceBox("ruleLayer")), role_(new ChoiceBox("ruleRole")),
          collision_(new ChoiceBox("ruleCollision")),
          culls_(new QCheckBox(RulesDialog::tr("Cull at"))),
          distance_(new ScrubField({.key = "cull_distance",
                                    .label = RulesDialog::tr("Cull distance").toStdString(),
                                    .help = {},
                                    .unit = "m",
                                    .limits = {0, longestCullDistance},
                                    .slider = {0, 1000},
                                    .defaultValue = usualCullDistance},
                                   "ruleDistance")) {
        layer_->addItem(RulesDialog::tr("Every layer"));
        for (const auto& [id, name] : layers) {
            layer_->addItem(name, id);
        }
        layer_->setCurrentIndex(rule.layer ? std::max(layer_->findData(*rule.layer), 0) : 0);
        // In the order of RockRole.
        role_->addItems({RulesDialog::tr("Every role"), RulesDialog::tr("Face rocks"),
                         RulesDialog::tr("Masses"), RulesDialog::tr("Fillers"),
                         RulesDialog::tr("Backing"), RulesDialog::tr("Rubble"),
                         RulesDialog::tr("Hero rocks"), RulesDialog::tr("Edging")});
        role_->setCurrentIndex(rule.role ? static_cast<int>(*rule.role) + 1 : 0);
        collision_->addItem(RulesDialog::tr("Collision unchanged"));
        collision_->addItem(RulesDialog::tr("With collision"), true);
        collision_->addItem(RulesDialog::tr("No collision"), false);
        collision_->setCurrentIndex(rule.collision ? collision_->findData(*rule.collision) : 0);
        culls_->setObjectName("ruleCulls");
        culls_->setChecked(rule.cullDistance.has_value());
        distance_->setValue(rule.cullDistance.value_or(usualCullDistance));
        distance_->setToolTip(plainTip(
            RulesDialog::tr("Rocks farther from the camera are not drawn. At 0 they always are.")));
        distance_->setEnabled(culls_->isChecked());
        connect(culls_, &QCheckBox::toggled, distance_, &QWidget::setEnabled);
        auto* row = new QHBoxLayout(this);
        row->setContentsMargins(0, 0, 0, 0);
        for (QWidget* field :
             std::initializer_list<QWidget*>{layer_, role_, collision_, culls_, distance_}) {
            row->addWidget(field);
        }
    }

    ExportRule rule() const {
        ExportRule rule;
        if (layer_->currentIndex() > 0) {
            rule.layer = static_cast<LayerId>(layer_->currentData().toInt());
        }
        if (role_->currentIndex() > 0) {
            rule.role = static_cast<RockRole>(role_->currentIndex() - 1);
        }
        if (collision_->currentIndex() > 0) {
            rule.collision = collision_->currentData().toBool();
        }
        if (culls_->isChecked()) {
            rule.cullDistance = amountOf(distance_->value());
        }
        return rule;
    }

private:
    static constexpr double usualCullDistance = 100; ///< Metres.

    ChoiceBox* layer_;
    ChoiceBox* role_;
    ChoiceBox* collision_;
    QCheckBox* culls_;
    ScrubField* distance_;
};

RulesDialog::RulesDialog(const std::vector<ExportRule>& rules, const std::vector<Layer>& layers,
                         QWidget* parent)
    : QDialog(parent), list_(new QVBoxLayout), add_(new QPushButton(tr("&Add Rule"))) {
    setWindowTitle(tr("Collision and Culling"));
    setAttribute(Qt::WA_DeleteOnClose);
    for (const Layer& layer : layers) {
        layers_.emplace_back(layer.id, toText(layer.name));
    }
    auto* content = new QWidget;
    content->setLayout(list_);
    list_->setAlignment(Qt::AlignTop);
    auto* scroll = new QScrollArea;
    scroll->setWidgetResizable(true);
    scroll->setWidget(content);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    add_->setObjectName("addRule");
    add_->setAutoDefault(false);
    buttons->addButton(add_, QDialogButtonBox::ResetRole);
    connect(add_, &QPushButton::clicked, this, [this] { addRow({}); });
    connect(buttons, &QDialogButtonBox::accepted, this, [this, buttons] {
        buttons->setFocus(); // A field takes its half-typed text when it loses the focus.
        accept();
    });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* column = new QVBoxLayout(this);
    column->addWidget(
        wrappedLabel(tr("Scarp's engine scripts follow these rules when they import a placement "
                        "JSON. Where two rules set the same thing, the lower one counts.")));
    column->addWidget(scroll, 1);
    column->addWidget(buttons);
    resize(fontMetrics().averageCharWidth() * 104, fontMetrics().lineSpacing() * 18);
    for (const ExportRule& rule : rules.empty() ? std::vector<ExportRule>(1) : rules) {
        addRow(rule);
    }
}

void RulesDialog::addRow(const ExportRule& rule) {
    Row* row = rows_.emplace_back(new Row(rule, layers_));
    QToolButton* remove = iconButton("remove", tr("Remove this rule"), "removeRule");
    row->layout()->addWidget(remove);
    list_->addWidget(row);
    add_->setEnabled(rows_.size() < maxExportRules);
    connect(remove, &QToolButton::clicked, this, [this, row] {
        std::erase(rows_, row);
        row->deleteLater();
        add_->setEnabled(true);
    });
}

std::vector<ExportRule> RulesDialog::rules() const {
    std::vector<ExportRule> rules;
    for (const Row* row : rows_) {
        if (const ExportRule rule = row->rule(); rule.collision.has_value() || rule.cullDistance) {
            rules.push_back(rule);
        }
    }
    return rules;
}

} // namespace scarp::ui
