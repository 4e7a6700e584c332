export interface CampaignLevel {
  id: string;
  /** Its place in the campaign, from 1. */
  number: number;
  chapter: string;
  /** The moves of its recorded solution. */
  par: number;
  text: string;
}

let loading: Promise<CampaignLevel[]> | undefined;

async function fetchLevels(): Promise<CampaignLevel[]> {
  const response = await fetch('./levels.json');
  const entries = (await response.json()) as {
    id: string;
    level: { chapter?: string; solution?: unknown[] };
  }[];
  return entries.map(({ id, level }, index) => ({
    id,
    number: index + 1,
    chapter: level.chapter ?? '',
    par: level.solution?.length ?? 0,
    text: JSON.stringify(level),
  }));
}

export function loadCampaign(): Promise<CampaignLevel[]> {
  loading ??= fetchLevels().catch((cause: unknown) => {
    loading = undefined;
    throw new Error('The levels could not be loaded. Check the connection.', { cause });
  });
  return loading;
}
