package io.platen.export;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.SeekableByteChannel;
import java.util.Collections;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.io.output.CloseShieldOutputStream;

/**
 * Copies a workbook, and mends two things that fastexcel offers no way to set. It says that every
 * sheet spans the one cell A1, and openpyxl's read-only mode then gives no other. And it names no
 * default style, of which openpyxl warns.
 */
final class XlsxRepair {
  private static final Pattern SHEET = Pattern.compile("xl/worksheets/sheet(\\d+)\\.xml");
  private static final int HEAD = 1 << 16;
  private static final int COMPRESSION = 3;

  private XlsxRepair() {}

  /** {@code spans} are the sheets' true ranges, in their order. The target stays open. */
  static void copy(SeekableByteChannel workbook, List<String> spans, OutputStream target)
      throws IOException {
    try (ZipFile in = ZipFile.builder().setSeekableByteChannel(workbook).get();
        var out = new ZipOutputStream(CloseShieldOutputStream.wrap(target))) {
      out.setLevel(COMPRESSION);
      for (ZipArchiveEntry entry : Collections.list(in.getEntries())) {
        out.putNextEntry(new ZipEntry(entry.getName()));
        try (InputStream part = in.getInputStream(entry)) {
          String head = new String(part.readNBytes(HEAD), ISO_8859_1);
          out.write(mend(entry.getName(), head, spans).getBytes(ISO_8859_1));
          part.transferTo(out);
        }
      }
    }
  }

  private static String mend(String name, String head, List<String> spans) {
    Matcher sheet = SHEET.matcher(name);
    if (sheet.matches()) {
      String span = spans.get(Integer.parseInt(sheet.group(1)) - 1);
      return head.replace("<dimension ref=\"A1\"/>", "<dimension ref=\"" + span + "\"/>");
    }
    String normal =
        "<cellStyles><cellStyle name=\"Normal\" xfId=\"0\" builtinId=\"0\"/></cellStyles>";
    return name.equals("xl/styles.xml")
        ? head.replace("</cellXfs><dxfs", "</cellXfs>" + normal + "<dxfs")
        : head;
  }
}
