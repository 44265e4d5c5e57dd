<report rules="rules.xml" title="Made up, and at fault on purpose"><order type="go"/></report>
