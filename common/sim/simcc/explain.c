#include "explain.h"

#include <stdlib.h>
#include <string.h>

#include "missing_features.h"

enum { MOST_ERRORS = 5, LONGEST_QUOTE = 200 };

static const char name_characters[] =
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_";

void check_encoding(const char *path)
{
    size_t length = 0;
    const char *text = read_whole_file(path, &length);
    bool has_mark = length >= 2 && (!memcmp(text, "\xff\xfe", 2) || !memcmp(text, "\xfe\xff", 2));
    if (has_mark || (length >= 4 && ((!text[0] && !text[2]) || (!text[1] && !text[3]))))
        give_up(
            EXIT_BAD_PROGRAM,
            "%s is saved as UTF-16, which compilers cannot read. Save it as UTF-8 in your editor",
            path);
}

static const char *source_line(Remark remark)
{
    const char *text = remark.file ? read_whole_file(remark.file, NULL) : NULL;
    for (int line = 1; text && line < remark.line; line++) {
        text = strchr(text, '\n');
        text = text ? text + 1 : NULL;
    }
    return text ? formatted("%.*s", (int)strcspn(text, "\r\n"), text) : "";
}

// The compiler's columns are those of the rewritten text. Ours is that of the name in question.
static int column_of(const char *line, const char *name)
{
    size_t length = strlen(name);
    for (const char *at = strstr(line, name); length > 0 && at; at = strstr(at + 1, name))
        if ((at == line || !strchr(name_characters, at[-1])) &&
            strspn(at, name_characters) == length)
            return (int)(at - line) + 1;
    return (int)strspn(line, " \t") + 1;
}

static void quote_line(Remark remark, const char *line)
{
    if (*line)
        fprintf(stderr, "%5d | %.*s\n", remark.line, LONGEST_QUOTE, line);
}

static const char *in_own_terms(const char *text)
{
    static const char *const terms[][2] = {
        {"void lost_updates::configure", "<<<...>>>"},
        {"lost_updates::configure", "<<<...>>>"},
        {"'configure'", "'<<<...>>>'"},
        {"lost_updates::", ""},
        {"sim_printf", "printf"},
        {" [-fpermissive]", ""},
        {"static assertion failed: the simulator", "the simulator"}};
    for (size_t i = 0; i < COUNT_OF(terms); i++)
        for (const char *at; (at = strstr(text, terms[i][0]));)
            text = formatted("%.*s%s%s", (int)(at - text), text, terms[i][1],
                             at + strlen(terms[i][0]));
    return text;
}

static void print_remark(Remark remark, const char *severity)
{
    const char *line = source_line(remark);
    if (remark.file)
        fprintf(stderr, "%s:%d:%d: ", remark.file, remark.line,
                column_of(line, quoted_name(remark.text)));
    else
        fputs("simcc: ", stderr);
    fprintf(stderr, "%s: %s\n", severity, in_own_terms(remark.text));
    quote_line(remark, line);
}

void explain_refusal(Objection refusal)
{
    fprintf(stderr, "%s:%d: error: %s\n", refusal.file, refusal.line, refusal.why);
    exit(EXIT_BAD_PROGRAM);
}

static bool is_about_unknown_name(const char *text)
{
    static const char *const phrases[] = {
        "not declared", "not been declared", "does not name",        "undeclared",
        "unknown type", "no template named", "namespace-name",       "namespace name",
        "no member",    "not a member",      "no arguments to",      "declared void",
        "incomplete",   "no type named",     "expected constructor", "implicit declaration"};
    for (size_t i = 0; i < COUNT_OF(phrases); i++)
        if (strstr(text, phrases[i]))
            return true;
    return false;
}

static const char cuda_names[] = "cuda* CUDART_* curand* CURAND_* skipahead* nvtx* NVTX_* cuCfma* "
                                 "cuComplex* erfcx* normf rnorm* __*";

// gcc calls a namespace what the program does, and nearly every program calls this one cg.
static bool is_about_groups(const char *text)
{
    return strstr(text, "cooperative_groups") || strstr(text, "member of 'cg'");
}

// A name that the simulator lacks causes many errors, and only the first says anything.
static void refuse_if_missing(const Diagnostic *error)
{
    Objection refusal = {.file = error->remark.file, .line = error->remark.line};
    const char *text = error->remark.text;
    const char *header = missing_header(error);
    const char *member = strstr(text, "member named");
    const char *name = header ? header : quoted_name(member ? member : text);
    if (!refusal.file || (!header && !is_about_unknown_name(text)))
        return;
    const char *feature = missing_feature(name, strlen(name));
    bool names_nothing = !*name || strstr(text, "declared void") || strstr(text, "expected con");
    for (const char *at = names_nothing ? source_line(error->remark) : ""; *at && !feature;) {
        size_t length = strspn(at, name_characters);
        feature = missing_feature(at, length);
        at += length > 0 ? length : 1;
    }
    const char *suggestion = strstr(text, "; did you mean");
    if (feature)
        refusal.why = formatted("the simulator does not support %s", feature);
    else if (member && strstr(text, "'cudaDeviceProp'") && !suggestion)
        refusal.why = formatted("the simulator does not know the property %s", name);
    else if (error->is_own && (strstr(text, "of 'thrust'") || strstr(text, "namespace 'thrust'")))
        refusal.why = formatted("cannot find thrust::%s. Include the header that declares it: "
                                "Thrust's CPU back end brings fewer along than its CUDA one",
                                name);
    else if (header)
        refusal.why = formatted("cannot find %s. Give the folder that holds it with -I", header);
    else if (error->is_own && (strstr(text, "member") ? is_about_groups(text)
                                                      : is_among(name, strlen(name), cuda_names)))
        refusal.why =
            formatted("the simulator does not know %s%s", name, suggestion ? suggestion : "");
    if (refusal.why)
        explain_refusal(refusal);
}

// The rewriter makes a __shared__ variable a reference, and no jump may pass one of those.
static void refuse_if_jump(const Diagnostic *error)
{
    if (error->remark.file && strstr(error->remark.text, "jump") &&
        (strstr(error->notes, "sim_type_") ||
         (strstr(error->notes, "jump bypasses") && strstr(source_line(error->note), "__shared__"))))
        explain_refusal(
            (Objection){.file = error->remark.file,
                        .line = error->remark.line,
                        .why = "the simulator does not support a jump over a __shared__ "
                               "declaration. Move the declaration to the top of the function"});
}

void refuse_if_name_lost(Outcome outcome, const Rewritten *program)
{
    Diagnostics all = diagnostics_read(outcome.messages, program);
    for (int i = 0; i < all.count; i++) {
        Remark remark = all.list[i].remark;
        if (all.list[i].is_error && remark.file && is_about_unknown_name(remark.text) &&
            !strstr(remark.text, "incomplete"))
            explain_refusal((Objection){
                .file = remark.file,
                .line = remark.line,
                .why = formatted("the simulator does not support this use of %s. If it is a "
                                 "__shared__ variable, declare it inside the kernel",
                                 quoted_name(remark.text))});
    }
    free(all.list);
}

static const char *advice_for(const Diagnostic *error)
{
    const char *name = quoted_name(error->remark.text);
    // Where only one overload could be meant, gcc names it in a note.
    const char *meant = strstr(error->notes, "initializing argument 1 of");
    if (meant && (meant = strstr(meant, " atomic")))
        name = formatted("%.*s", (int)strspn(meant + 1, name_characters), meant + 1);
    else if (!strstr(error->remark.text, "no matching function"))
        return NULL;
    if (!is_among(name, strlen(name), "atomic*"))
        return NULL;
    if (strstr(error->remark.text, "**") || strstr(error->notes, "**"))
        return formatted("%s was given the address of a pointer. A pointer is an address already: "
                         "pass it without the &, or pass &pointer[i]",
                         name);
    const char *types =
        is_among(name, strlen(name), "atomicAdd*")
            ? "int, unsigned, unsigned long long, float or double"
        : is_among(name, strlen(name), "atomicExch*") ? "int, unsigned, unsigned long long or float"
        : is_among(name, strlen(name), "atomicInc* atomicDec*") ? "unsigned"
        : is_among(name, strlen(name), "atomicSub*")            ? "int or unsigned"
                                                     : "int, unsigned or unsigned long long";
    return formatted("%s takes an address, such as &counts[i], of an %s", name, types);
}

static bool is_answer_to_rewriter(const Diagnostic *diagnostic)
{
    return strstr(diagnostic->remark.text, SIGN_PREFIX) ||
           strstr(diagnostic->remark.text, "[-Wvla");
}

static bool repeats_earlier(const Diagnostics *all, int index)
{
    const Diagnostic *own = &all->list[index];
    for (int i = 0; i < index; i++) {
        const Diagnostic *other = &all->list[i];
        if (other->is_error == own->is_error && other->remark.line == own->remark.line &&
            other->remark.file && own->remark.file &&
            !strcmp(other->remark.file, own->remark.file) &&
            (own->is_error || !strcmp(other->remark.text, own->remark.text)))
            return true;
    }
    return false;
}

void explain_outcome(Outcome outcome, const Rewritten *program, const CommandLine *options)
{
    Diagnostics all = diagnostics_read(outcome.messages, program);
    for (int i = 0; i < all.count; i++) {
        if (all.list[i].remark.file && strstr(all.list[i].remark.text, "null character"))
            check_encoding(all.list[i].remark.file);
        if (all.list[i].is_error) {
            refuse_if_missing(&all.list[i]);
            refuse_if_jump(&all.list[i]);
        }
    }
    int errors = 0;
    for (int i = 0; i < all.count; i++) {
        const Diagnostic *diagnostic = &all.list[i];
        // Errors come alone, so that the first thing on the screen is the one to fix.
        bool is_wanted = diagnostic->is_error || (outcome.succeeded && !options->hides_warnings);
        if (!is_wanted || is_answer_to_rewriter(diagnostic) || repeats_earlier(&all, i) ||
            (diagnostic->is_error && ++errors > MOST_ERRORS))
            continue;
        print_remark(diagnostic->remark, diagnostic->is_error ? "error" : "warning");
        if (advice_for(diagnostic))
            fprintf(stderr, "note: %s.\n", advice_for(diagnostic));
        else if (diagnostic->note.file)
            print_remark(diagnostic->note, "note");
    }
    free(all.list);
    if (errors > MOST_ERRORS)
        fprintf(stderr, "simcc: errors at %d more lines are not shown\n", errors - MOST_ERRORS);
    if (!outcome.succeeded && errors == 0)
        fputs(outcome.messages, stderr);
}

static bool is_upheld(const Objection *objection, const Diagnostics *all)
{
    for (int i = 0; objection->sign && i < all->count; i++) {
        Remark remark = all->list[i].remark;
        if (remark.line >= objection->line && remark.line <= objection->last_line &&
            strcmp(remark.file, objection->file) == 0 && strstr(remark.text, objection->sign))
            return true;
    }
    return !objection->sign;
}

bool explain_objections(Outcome outcome, const Rewritten *program, const char *severity)
{
    Diagnostics all = diagnostics_read(outcome.messages, program);
    Words said = {0};
    bool is_refused = false;
    for (int i = 0; i < program->objection_count; i++) {
        const Objection *objection = &program->objections[i];
        bool is_new = is_upheld(objection, &all);
        for (int s = 0; s < said.count && is_new; s++)
            is_new = strcmp(said.items[s], objection->why) != 0;
        if (!is_new)
            continue;
        words_add(&said, objection->why);
        Remark remark = {objection->file, objection->line, objection->why};
        is_refused |= !objection->is_only_warning;
        fprintf(stderr, "%s:%d: %s: %s [nvcc]\n", remark.file, remark.line,
                objection->is_only_warning ? "warning"
                                           : formatted("%s: nvcc will refuse this", severity),
                remark.text);
        quote_line(remark, source_line(remark));
    }
    free(all.list);
    free(said.items);
    return is_refused;
}

void explain_link_failure(const char *messages)
{
    static const char sign[] = "undefined reference to `";
    const char *at = strstr(messages, sign);
    if (strstr(messages, "undefined reference to `main'"))
        give_up(
            EXIT_BAD_PROGRAM,
            "the program has no main function, so nothing launches its kernels. Add a main that "
            "allocates memory with cudaMalloc, launches kernel<<<blocks, threads>>>(...) and "
            "copies the result back; 01_race/minimal.cu is a whole program to start from");
    if (!at) {
        fputs(messages, stderr);
        exit(EXIT_BAD_PROGRAM);
    }
    at += strlen(sign);
    int length = (int)strcspn(at, "'\n");
    const char *feature = missing_feature(at, length);
    if (feature)
        give_up(EXIT_BAD_PROGRAM, "the simulator does not support %s", feature);
    if (is_among(at, length, "cuda*") && !memchr(at, '(', length))
        give_up(EXIT_BAD_PROGRAM, "the simulator does not support %.*s", length, at);
    give_up(EXIT_BAD_PROGRAM,
            "%.*s is used but never defined. Give simcc the file or the library that defines it%s",
            length, at,
            memchr(at, '(', length)
                ? ""
                : ". If it is a device variable of another file, add -rdc=true");
}
