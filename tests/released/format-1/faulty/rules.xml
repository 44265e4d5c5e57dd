<rules><note>Made up, and at fault on purpose.</note><order/></rules>
