package io.platen.setup;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.platen.draft.DraftException;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The description of a data file for SAS, SPSS or Stata, or its DDI codebook. Nothing in it is run,
 * and no file that it names is opened.
 *
 * <pre>{@code
 * Schema schema = Schema.parse(SetupFile.of(text, Language.SAS).charset(ISO_8859_1).toSchemaJson());
 * }</pre>
 *
 * <p>Mistakes are thrown as {@link DraftException}.
 */
public final class SetupFile {
  /** What a setup file is written in. */
  public enum Language {
    /** A DATA step with INPUT statements. */
    SAS("sas", "(?:^|;)\\h*+(?:input|infile)\\b(?!\\h++(?:program|dictionary|using)\\b)"),
    /** DATA LIST or GET DATA. */
    SPSS("sps", "^\\h*+(?:data\\h++list|get\\h++data)\\b"),
    /** A dictionary, or a do-file with {@code infix}. */
    STATA(
        "dct|do",
        "^\\h*+(?:(?:qui\\w*+\\h++)?infix\\b|(?:infile\\h++)?dictionary\\b\\s*+(?:using\\b|\\{))"),
    /** DDI Codebook, versions 1 and 2. */
    DDI("xml", "<(?:\\w++:)?codeBook\\b");

    private final Pattern ending;
    private final Pattern statement;

    Language(String ending, String statement) {
      this.ending = Pattern.compile("(?is).*\\.(?:" + ending + ")");
      this.statement = Pattern.compile("(?im)" + statement);
    }

    /**
     * The language that a file's name ends in, or else the only one whose statements its text has.
     *
     * @param name empty if the text has none
     * @return null if neither decides
     */
    public static @Nullable Language of(String name, String text) {
      for (Language language : values()) {
        if (language.ending.matcher(name).matches()) {
          return language;
        }
      }
      String plain = withoutMark(text);
      List<Language> found =
          Arrays.stream(values())
              .filter(each -> each == DDI ? isXml(plain) : !isXml(plain))
              .filter(each -> each != SAS || plain.contains(";"))
              .filter(each -> each.statement.matcher(plain).find())
              .toList();
      return found.size() == 1 ? found.get(0) : null;
    }

    private static boolean isXml(String text) {
      return text.stripLeading().startsWith("<");
    }
  }

  private static final Pattern SETTING =
      Pattern.compile(
          "(?i)(?:\\*|//|<!--)\\h*+platen:\\h*+(\\w*+)\\h*+((?:[\\w:+]|[-.](?=\\w))*+)");
  private static final Pattern XML_ENCODING =
      Pattern.compile("\\A<\\?xml[^>]{0,100}?encoding\\s*+=\\s*+[\"']([\\w.-]++)");

  private final String text;
  private final Language language;
  private @Nullable Charset charset;
  private @Nullable String framing;
  private @Nullable Boolean impliedDecimals;

  private SetupFile(String text, Language language) {
    this.text = text;
    this.language = language;
  }

  /** Takes a setup file's text. A comment such as {@code * platen: charset latin1} is a setting. */
  public static SetupFile of(String text, Language language) {
    if (text.length() > DataFile.MOST_CHARACTERS) {
      throw new DraftException("a setup file may not be larger than 10 MB");
    } else if (text.startsWith("\ufffd") || text.indexOf('\0') == 1) {
      throw new DraftException("it is not UTF-8 text; save it as UTF-8");
    }
    String plain = withoutMark(text).replace("\r\n", "\n").replace('\r', '\n');
    var setup = new SetupFile(plain.replace('\u001a', ' '), language);
    int line = 0;
    for (Iterator<String> lines = plain.lines().iterator(); lines.hasNext(); ) {
      line++;
      Matcher setting = SETTING.matcher(lines.next());
      if (setting.find()) {
        setup.set(setting.group(1).toLowerCase(Locale.ROOT), setting.group(2), line);
      }
    }
    return setup;
  }

  /** Takes a setup file's bytes, which are UTF-8 unless an XML declaration says otherwise. */
  public static SetupFile of(byte[] content, Language language) {
    String text = new String(content, UTF_8);
    Matcher declared = XML_ENCODING.matcher(text);
    return of(
        declared.find() ? new String(content, DataFile.charset(declared.group(1), 1)) : text,
        language);
  }

  /** Sets the charset of the data. The default is the one that the setup file names, or UTF-8. */
  public SetupFile charset(Charset charset) {
    this.charset = charset;
    return this;
  }

  /** Sets the schema's {@code framing}: a name, or a header's JSON. */
  public SetupFile framing(String framing) {
    this.framing = framing;
    return this;
  }

  /** Returns the schema as JSON, one field a line. */
  public String toSchemaJson() {
    DataFile file =
        switch (language) {
          case SAS -> SasProgram.parse(text);
          case SPSS -> SpssSyntax.parse(text, impliedDecimals);
          case STATA -> StataProgram.parse(text);
          case DDI -> DdiCodebook.parse(text);
        };
    if (charset != null) {
      file.charset = charset;
    }
    return new SchemaDraft(file).toJson(framing);
  }

  private void set(String setting, String value, int line) {
    if (setting.equals("charset")) {
      charset(DataFile.charset(value, line));
    } else if (setting.equals("framing")) {
      framing(value);
    } else if (setting.equals("decimals") && value.matches("(?i)implied|written")) {
      impliedDecimals = value.equalsIgnoreCase("implied");
    } else {
      throw DraftException.at(
          line, "a setting is one of: charset NAME, framing NAME, decimals implied|written");
    }
  }

  private static String withoutMark(String text) {
    return text.startsWith("\ufeff") ? text.substring(1) : text;
  }
}
