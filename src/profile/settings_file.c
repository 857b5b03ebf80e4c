// settings.ini; docs/saves.md describes it.
#include "rowhopper/profile/settings.h"
#include "save_file.h"

#include <string.h>

static const char *const DEVICE_SECTIONS[DEVICE_COUNT] = {"keyboard", "gamepad"};

static void reset(void *settings) {
    *(Settings *)settings = settings_defaults();
}

static bool read_binding(Bindings *bindings, Device device, const IniEntry *entry, Error *error) {
    Action action;
    if (!action_parse(entry->key, &action)) {
        return error_set(error, entry->file, entry->line, "there is no action \"%.40s\"",
                         entry->key);
    }
    return binding_parse(device, entry->value, &bindings->of[device][action]) ||
           error_set(error, entry->file, entry->line,
                     "%s cannot be \"%.60s\"; use up to %d known names", entry->key, entry->value,
                     MAX_BINDINGS);
}

static const Param *find_param(const IniEntry *entry) {
    for (SettingsSection section = 0; section < SECTION_COUNT; section++) {
        if (strcmp(entry->section, settings_section_name(section)) == 0) {
            return params_find(settings_params(section), entry->key);
        }
    }
    return NULL;
}

static bool read_entry(void *context, const IniEntry *entry, Error *error) {
    Settings *settings = context;
    for (Device device = 0; device < DEVICE_COUNT; device++) {
        if (strcmp(entry->section, DEVICE_SECTIONS[device]) == 0) {
            return read_binding(&settings->bindings, device, entry, error);
        }
    }
    const Param *param = find_param(entry);
    if (!param) {
        return error_set(error, entry->file, entry->line, "[%.40s] has no setting \"%.40s\"",
                         entry->section, entry->key);
    }
    double value = 0;
    if (!param_parse(param, entry->value, &value, entry->file, entry->line, error)) {
        return false;
    }
    param_set(param, settings, value);
    return true;
}

static void print_bindings(const Bindings *bindings, Device device, Bytes *text) {
    bytes_printf(text, "\n[%s]\n", DEVICE_SECTIONS[device]);
    for (Action action = 0; action < ACTION_COUNT; action++) {
        const Binding *binding = &bindings->of[device][action];
        bytes_printf(text, "%s =", action_name(action));
        for (int i = 0; i < binding->count; i++) {
            bytes_printf(text, " %s", control_name((Control){device, binding->codes[i]}).text);
        }
        bytes_printf(text, "\n");
    }
}

static void print(const void *value, Bytes *text) {
    const Settings *settings = value;
    for (SettingsSection section = 0; section < SECTION_COUNT; section++) {
        bytes_printf(text, "\n[%s]\n", settings_section_name(section));
        ParamList params = settings_params(section);
        for (const Param *param = params.items; param < params.items + params.count; param++) {
            bytes_printf(text, "%s = %s\n", param->key,
                         param_text(param, param_get(param, settings)).text);
        }
    }
    for (Device device = 0; device < DEVICE_COUNT; device++) {
        print_bindings(&settings->bindings, device, text);
    }
}

const SaveFormat SETTINGS_FORMAT = {"settings", 1, false, reset, read_entry, print};
