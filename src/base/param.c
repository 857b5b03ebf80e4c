#include "rowhopper/base/param.h"

#include "rowhopper/base/memory.h"
#include "rowhopper/base/text.h"

#include <assert.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// The words are in pairs, with the one for off first.
static const char *const FLAG_WORDS[] = {"no", "yes", "false", "true", "off", "on", "0", "1", NULL};

bool param_has_number(const Param *param) {
    return param->type <= PARAM_CHOICE;
}

double param_get(const Param *param, const void *values) {
    assert(param_has_number(param));
    return *(const double *)((const char *)values + param->offset);
}

void param_set(const Param *param, void *values, double value) {
    *(double *)((char *)values + param->offset) = value;
}

void params_reset(ParamList list, void *values) {
    for (int i = 0; i < list.count; i++) {
        if (param_has_number(&list.items[i])) {
            param_set(&list.items[i], values, list.items[i].fallback);
        }
    }
}

const Param *params_find(ParamList list, const char *key) {
    for (int i = 0; i < list.count; i++) {
        if (text_same_ignoring_case(list.items[i].key, key)) {
            return &list.items[i];
        }
    }
    return NULL;
}

static bool read_value(const Param *param, const char *text, double *value) {
    if (param->type == PARAM_FLAG || param->type == PARAM_CHOICE) {
        char *copy = memory_copy_text(text);
        int index = text_list_index(param->type == PARAM_FLAG ? FLAG_WORDS : param->choices,
                                    text_plain_name(copy));
        free(copy);
        *value = param->type == PARAM_FLAG ? index % 2 : index;
        return index >= 0;
    }
    return text_to_number(text, value) && *value >= param->min && *value <= param->max &&
           (param->type != PARAM_WHOLE || *value == floor(*value));
}

bool param_parse(const Param *param, const char *text, double *value, const char *file, int line,
                 Error *error) {
    double read = 0;
    if (!read_value(param, text, &read)) {
        const char *kind = param->type == PARAM_WHOLE    ? "a whole number from "
                           : param->type == PARAM_NUMBER ? "a number from "
                                                         : "";
        bool has_comma = param->type == PARAM_NUMBER && strchr(text, ',');
        return error_set(error, file, line, "%s cannot be \"%.60s\"; use %s%s%s", param->key, text,
                         kind, param_range_text(param).text,
                         has_comma ? ", with a point for decimals" : "");
    }
    *value = read;
    return true;
}

ParamText param_text(const Param *param, double value) {
    ParamText result;
    if (param->type == PARAM_FLAG || param->type == PARAM_CHOICE) {
        const char *const *words = param->type == PARAM_FLAG ? FLAG_WORDS : param->choices;
        assert(value >= 0 && words[(int)value]);
        snprintf(result.text, sizeof result.text, "%s", words[(int)value]);
        return result;
    }
    for (int digits = 15; digits <= 17; digits++) {
        snprintf(result.text, sizeof result.text, "%.*g", digits, value);
        if (strtod(result.text, NULL) == value) {
            break;
        }
    }
    return result;
}

ParamText param_range_text(const Param *param) {
    ParamText result = {""};
    if (param->type == PARAM_FLAG) {
        snprintf(result.text, sizeof result.text, "yes or no");
    } else if (param->type == PARAM_CHOICE) {
        for (int i = 0; param->choices[i]; i++) {
            size_t used = strlen(result.text);
            const char *joint = i == 0 ? "" : param->choices[i + 1] ? ", " : " or ";
            snprintf(result.text + used, sizeof result.text - used, "%s%s", joint,
                     param->choices[i]);
        }
    } else if (param_has_number(param)) {
        bool has_unit = param->unit && param->unit[0];
        snprintf(result.text, sizeof result.text, "%.10g to %.10g%s%s", param->min, param->max,
                 has_unit ? " " : "", has_unit ? param->unit : "");
    }
    return result;
}
