package io.platen.apex.parser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.datatorrent.common.util.FSStorageAgent;
import io.platen.apex.FixedWidthParser;
import io.platen.problem.ProblemException;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import org.apache.commons.lang3.reflect.FieldUtils;
import org.junit.jupiter.api.Test;

class CheckpointTest {
  private static final String SCHEMA = Rig.schema("{name:'age',type:'Long',length:2}");

  /** The fixture holds what this returns. Never regenerate it: add one for each new version. */
  private static FixedWidthParser afterSomeTuples() {
    Rig rig = Rig.of(SCHEMA, CorrectedFromMalharTest.Person.class);
    rig.parser.setHeader("AG");
    rig.parser.setMaxErrors(2);
    return rig.send("42").send("bad").parser;
  }

  private static byte[] save(FixedWidthParser parser) {
    var bytes = new ByteArrayOutputStream();
    FSStorageAgent.store(bytes, parser);
    return bytes.toByteArray();
  }

  private static FixedWidthParser restore(byte[] checkpoint) {
    return (FixedWidthParser) FSStorageAgent.retrieve(new ByteArrayInputStream(checkpoint));
  }

  private static void assertCarriesOn(FixedWidthParser restored) {
    Rig rig = new Rig(restored);
    assertThat(rig.object("17")).extracting("age").isEqualTo(17L);
    assertThat(rig.reason("AG")).contains("header");
    rig.send("second");
    assertThatThrownBy(() -> rig.send("third")).isInstanceOf(ProblemException.class);
  }

  @Test
  void holdsTheSettingsAndNothingCompiled() {
    byte[] checkpoint = save(afterSomeTuples());
    assertThat(checkpoint).hasSizeLessThan(500);
    assertCarriesOn(restore(checkpoint));
  }

  @Test
  void versionOneOpens() throws IOException {
    try (InputStream fixture = getClass().getResourceAsStream("/checkpoints/FixedWidthParser.1")) {
      assertCarriesOn(restore(fixture.readAllBytes()));
    }
  }

  @Test
  void aLargeSchemaSurvives() {
    FixedWidthParser parser = Rig.fields(CorrectedFromMalharTest.manyFields(600)).parser;
    assertThat(restore(save(parser)).getJsonSchema()).isEqualTo(parser.getJsonSchema());
  }

  @Test
  void aLaterVersionIsRefused() throws IllegalAccessException {
    FixedWidthParser parser = afterSomeTuples();
    FieldUtils.writeField(parser, "version", 2, true);
    assertThatThrownBy(() -> restore(save(parser)).setup(null))
        .hasMessageContaining("later release");
  }
}
