import { Box, Text } from 'ink';
import type { ReactNode } from 'react';

/** Styled lines that already fit. One Text for them all is what keeps a frame fast. */
export function Lines({ lines, width }: { readonly lines: readonly string[]; readonly width?: number }): ReactNode {
  return (
    <Box flexShrink={0} width={width} height={lines.length}>
      <Text wrap="truncate">{lines.join('\n')}</Text>
    </Box>
  );
}
