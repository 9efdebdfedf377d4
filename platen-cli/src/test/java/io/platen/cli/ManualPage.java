package io.platen.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.HtmlBlock;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.text.TextContentRenderer;

/**
 * The examples, links and anchors of a Markdown page. Comments tell the tests what a reader need
 * not see:
 *
 * <ul>
 *   <li>{@code file: NAME} saves the lines after it or, if it has none, the next block;
 *   <li>{@code java: CODE} is a hidden block of Java;
 *   <li>{@code compile only} keeps the next block from being run.
 * </ul>
 */
final class ManualPage extends AbstractVisitor {
  private static final Pattern COMMENT = Pattern.compile("(?s)<!--\\s*(.*?)-->");

  /** {@code file} is empty unless the block is to be saved. */
  record Block(String language, String text, String file, boolean runs) {}

  final Path path;
  final List<Block> blocks = new ArrayList<>();
  final List<String> links = new ArrayList<>();
  final Set<String> anchors = new HashSet<>();
  private String nextFile = "";
  private boolean nextRuns = true;

  ManualPage(Path path) throws IOException {
    this.path = path;
    Parser.builder().build().parse(Files.readString(path)).accept(this);
  }

  List<Block> blocks(String language) {
    return blocks.stream().filter(block -> block.language().equals(language)).toList();
  }

  @Override
  public void visit(FencedCodeBlock block) {
    blocks.add(new Block(block.getInfo(), block.getLiteral(), nextFile, nextRuns));
    nextFile = "";
    nextRuns = true;
  }

  @Override
  public void visit(HtmlBlock html) {
    for (Matcher found = COMMENT.matcher(html.getLiteral()); found.find(); ) {
      String comment = found.group(1);
      if (comment.startsWith("java:")) {
        blocks.add(new Block("java", comment.substring("java:".length()), "", true));
      } else if (comment.startsWith("compile only")) {
        nextRuns = false;
      } else if (comment.startsWith("file:")) {
        String[] parts = comment.substring("file:".length()).split("\n", 2);
        if (parts.length == 1) {
          nextFile = parts[0].strip();
        } else {
          blocks.add(new Block("", parts[1], parts[0].strip(), true));
        }
      }
    }
  }

  @Override
  public void visit(Heading heading) {
    String title = TextContentRenderer.builder().build().render(heading).strip();
    anchors.add(
        title.toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\p{N}_ -]", "").replace(' ', '-'));
  }

  @Override
  public void visit(Link link) {
    links.add(link.getDestination());
  }

  @Override
  public void visit(Image image) {
    links.add(image.getDestination());
  }

  @Override
  public String toString() {
    return String.valueOf(path.getFileName());
  }
}
