#include "document.h"

#include <expat.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { PIECE_BYTES = 16 << 20 }; // expat copies what it is given
enum { MAX_TAG_MIB = 1 };

typedef struct {
    XML_Parser parser;
    Document *document;
    Error *error;
    int lines_before;
    Element *open;
    int depth;
    int skipped; // the depth inside an element that is left out of the tree
    int values;
    bool refused;
} XmlParser;

static int line_of(const XmlParser *xml) {
    return xml->lines_before + (int)XML_GetCurrentLineNumber(xml->parser);
}

static void stop(XmlParser *xml) {
    xml->refused = true;
    XML_StopParser(xml->parser, XML_FALSE);
}

static bool holds_cells(const Element *element) {
    return element && (strcmp(element->tag, "data") == 0 || strcmp(element->tag, "chunk") == 0);
}

// An Element for each cell would be too many, so they become the CSV that they stand for.
static void add_cell(Bytes *csv, const char **attributes) {
    const char *gid = "0";
    for (; *attributes; attributes += 2) {
        gid = strcmp(attributes[0], "gid") == 0 ? attributes[1] : gid;
    }
    bytes_append(csv, gid, strlen(gid));
    bytes_append(csv, ",", 1);
}

static void open_element(void *context, const char *tag, const char **attributes) {
    XmlParser *xml = context;
    if (++xml->depth > DOCUMENT_MAX_DEPTH) {
        refuse_depth(xml->document, line_of(xml), xml->error);
        stop(xml);
    } else if (xml->skipped > 0) {
        xml->skipped++;
    } else if (strcmp(tag, "tile") == 0 && holds_cells(xml->open)) {
        add_cell(&xml->open->text, attributes);
        xml->skipped = 1;
    } else {
        xml->open = element_add(xml->document, xml->open, tag, line_of(xml));
        for (xml->values++; *attributes; attributes += 2, xml->values++) {
            element_set(xml->document, xml->open, attributes[0], attributes[1]);
        }
        if (xml->values > DOCUMENT_MAX_VALUES) {
            refuse_size(xml->document, line_of(xml), xml->error);
            stop(xml);
        }
    }
}

static void close_element(void *context, const char *tag) {
    (void)tag;
    XmlParser *xml = context;
    xml->depth--;
    if (xml->skipped > 0) {
        xml->skipped--;
    } else if (xml->open) {
        xml->open = xml->open->parent;
    }
}

static void add_text(void *context, const char *text, int length) {
    XmlParser *xml = context;
    Element *element = xml->skipped ? NULL : xml->open;
    if (element && text_word_index("data chunk property item text", element->tag) >= 0) {
        bytes_append(&element->text, text, (size_t)length);
    }
}

// Declarations can multiply a small file into a huge one. A DOCTYPE's URL is never fetched.
static void check_doctype(void *context, const char *name, const char *system_id,
                          const char *public_id, int has_declarations) {
    (void)name, (void)system_id, (void)public_id;
    XmlParser *xml = context;
    if (has_declarations) {
        error_set(xml->error, xml->document->file, line_of(xml),
                  "the DOCTYPE declares entities, which Tiled never writes; remove it");
        stop(xml);
    }
}

// A file that declares UTF-16 was made UTF-8 as it was read.
static bool declares_utf16(const char *text) {
    char start[80];
    snprintf(start, sizeof start, "%.*s", (int)strcspn(text, ">"), text);
    return strstr(start, "UTF-16") || strstr(start, "utf-16");
}

// Finds the end of the tag that opens here. No tag holds a "<", even between quotes.
static const char *tag_end(const char *at) {
    at += 1 + strcspn(at + 1, "<>\"'");
    while (*at == '"' || *at == '\'') {
        const char stops[] = {*at, '<', '\0'};
        at += 1 + strcspn(at + 1, stops);
        if (*at == stops[0]) {
            at += 1 + strcspn(at + 1, "<>\"'");
        }
    }
    return at;
}

// expat reads all of a tag's attributes before any handler could stop it.
static bool check_tag_sizes(const Document *document, const char *text, int line, Error *error) {
    for (const char *tag = strchr(text, '<'), *end = NULL; tag; tag = strchr(end, '<')) {
        end = tag_end(tag);
        if (tag[1] != '!' && end - tag > MAX_TAG_MIB << 20) {
            return error_set(error, document->file, line + text_count_newlines(text, tag),
                             "this tag is over the limit of %d MiB; shorten its attributes",
                             MAX_TAG_MIB);
        }
    }
    return true;
}

bool xml_parse(Document *document, const char *text, int line, Error *error) {
    if (!check_tag_sizes(document, text, line, error)) {
        return false;
    }
    XmlParser xml = {XML_ParserCreate(declares_utf16(text) ? "UTF-8" : NULL), document, error,
                     line - 1};
    if (!xml.parser) {
        abort();
    }
    XML_SetUserData(xml.parser, &xml);
    XML_SetElementHandler(xml.parser, open_element, close_element);
    XML_SetCharacterDataHandler(xml.parser, add_text);
    XML_SetStartDoctypeDeclHandler(xml.parser, check_doctype);
    bool parsed = true;
    for (size_t left = strlen(text); parsed && left > 0;) {
        size_t piece = left < PIECE_BYTES ? left : PIECE_BYTES;
        left -= piece;
        parsed = XML_Parse(xml.parser, text, (int)piece, left == 0) == XML_STATUS_OK;
        text += piece;
    }
    if (!parsed && !xml.refused) {
        enum XML_Error code = XML_GetErrorCode(xml.parser);
        bool cut = code == XML_ERROR_NO_ELEMENTS || code == XML_ERROR_UNCLOSED_TOKEN;
        error_set(error, document->file, line_of(&xml),
                  "the XML is malformed at column %d: %s; mend it, or save it again from Tiled",
                  (int)XML_GetCurrentColumnNumber(xml.parser) + 1,
                  cut ? "the file ends too soon" : XML_ErrorString(code));
    }
    XML_ParserFree(xml.parser);
    return parsed;
}
